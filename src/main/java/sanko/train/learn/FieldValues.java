package sanko.train.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.io.Inputs;
import sanko.normalize.Name;
import sanko.normalize.Names;
import sanko.text.Chars;

/** The values of a bibliographic database, by kind and by whether their script has spaces. */
public final class FieldValues {
  /** More records than this add no variety that a few thousand copies could use. */
  private static final int SAMPLE = 20_000;

  enum Kind {
    FAMILY,
    GIVEN,
    /** A whole Japanese or Chinese name. */
    PERSON,
    TITLE,
    JOURNAL,
    CONFERENCE,
    YEAR,
    VOLUME,
    ISSUE,
    PAGES,
    DOI
  }

  private record Key(Kind kind, boolean unspaced) {}

  private final Map<Key, List<String>> values = new HashMap<>();

  FieldValues(List<Publication> records) {
    records.forEach(this::add);
  }

  /** Reads JSON Lines, BibTeX or CSL-JSON. */
  public static FieldValues read(List<Path> files) {
    List<Publication> records = new ArrayList<>();
    for (Path file : files) {
      List<Publication> own = new ArrayList<>(Inputs.of(List.of(file)).readAll());
      own.removeIf(record -> record.title() == null && record.authors().isEmpty());
      if (own.isEmpty()) {
        throw new SankoException(file + ": no record with a title or authors");
      }
      Collections.shuffle(own, new Random(1));
      records.addAll(own.subList(0, Math.min(own.size(), SAMPLE / files.size())));
    }
    return new FieldValues(records);
  }

  private void add(Publication record) {
    for (String author : record.authors().subList(0, Math.min(3, record.authors().size()))) {
      Name name = Names.parseOne(author);
      if (name.organisation()) {
        continue;
      }
      add(
          isUnspaced(author) ? Kind.PERSON : Kind.FAMILY,
          isUnspaced(author) ? name.family() + ' ' + name.given() : name.fullFamily());
      add(Kind.GIVEN, name.given().matches("\\p{L}{3,}.*") ? name.given().split(" ", 2)[0] : null);
    }
    String journal = record.journal();
    boolean meeting =
        journal != null && journal.matches("(?i).*(conference|workshop|symposium|meeting|大会|講演).*");
    add(meeting ? Kind.CONFERENCE : Kind.JOURNAL, journal);
    add(Kind.TITLE, record.title() == null ? null : record.title().replaceFirst("\\.$", ""));
    add(Kind.YEAR, record.year() == null ? null : record.year().toString());
    add(Kind.VOLUME, record.volume());
    add(Kind.ISSUE, record.issue());
    add(Kind.PAGES, record.pages());
    add(Kind.DOI, record.doi());
  }

  private void add(Kind kind, @Nullable String value) {
    if (value != null && !value.isBlank()) {
      values
          .computeIfAbsent(new Key(kind, isUnspaced(value)), unused -> new ArrayList<>())
          .add(value.strip());
    }
  }

  /** A random value in the script of a printed one, or that one itself when there is none. */
  String pick(Kind kind, String printed, Random random) {
    List<String> choices = values.get(new Key(kind, isUnspaced(printed)));
    return choices == null ? printed : choices.get(random.nextInt(choices.size()));
  }

  static boolean isUnspaced(String text) {
    return text.chars().anyMatch(c -> Chars.isUnspaced((char) c));
  }
}
