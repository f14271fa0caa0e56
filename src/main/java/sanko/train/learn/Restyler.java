package sanko.train.learn;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.normalize.Facets;
import sanko.normalize.Name;
import sanko.normalize.Names;
import sanko.normalize.Pages;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.train.learn.FieldValues.Kind;

/** Picks a new value for a field, and prints it as the old one was printed. */
final class Restyler {
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’]*");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(1[5-9]|20)\\d\\d(?!\\d)");
  private static final Pattern RANGE = Pattern.compile("\\w+( ?[-–—]+ ?)\\w+");
  private static final Pattern KANJI_NAME =
      Pattern.compile("\\p{IsHan}{1,3}[ 　]\\p{IsHan}{1,3}|\\p{IsHan}{3,5}");

  private final FieldValues database;
  private final Random random;

  /** For the fields that databases lack, such as publishers, the labelled references' own. */
  private final Map<Label, List<String>> labelled = new EnumMap<>(Label.class);

  Restyler(FieldValues database, List<LabelledReference> references, Random random) {
    this.database = database;
    this.random = random;
    for (LabelledReference reference : references) {
      reference
          .segments()
          .forEach(
              segment ->
                  labelled
                      .computeIfAbsent(segment.label(), unused -> new ArrayList<>())
                      .add(reference.text(segment)));
    }
  }

  String valueLike(Label label, String printed) {
    return switch (label) {
      case AUTHOR, EDITOR, TRANSLATOR -> names(printed);
      case TITLE -> inCaseOf(printed, pick(Kind.TITLE, printed));
      case JOURNAL -> journal(printed);
      case BOOKTITLE, CONFERENCE ->
          random.nextBoolean() ? pick(Kind.CONFERENCE, printed) : swapped(label, printed);
      case DATE -> replace(YEAR, printed, year -> pick(Kind.YEAR, year));
      case VOLUME -> printed.matches("\\d+") ? pick(Kind.VOLUME, printed) : printed;
      case ISSUE -> printed.matches("\\d+") ? pick(Kind.ISSUE, printed) : printed;
      case PAGES -> pages(printed);
      case DOI -> printed.startsWith("10.") ? pick(Kind.DOI, printed) : printed;
      case PUBLISHER, LOCATION, INSTITUTION, SERIES -> swapped(label, printed);
      case URL, IDENTIFIER, NOTE, MARKER -> printed;
    };
  }

  private String pick(Kind kind, String printed) {
    return database.pick(kind, printed, random);
  }

  private String swapped(Label label, String printed) {
    List<String> others = labelled.getOrDefault(label, List.of(printed));
    String other = others.get(random.nextInt(others.size()));
    return FieldValues.isUnspaced(other) == FieldValues.isUnspaced(printed) ? other : printed;
  }

  /** Replaces the names word by word, which keeps their order, initials and separators. */
  private String names(String printed) {
    if (FieldValues.isUnspaced(printed)) {
      return replace(
          KANJI_NAME,
          printed,
          name -> pick(Kind.PERSON, name).replace(" ", name.matches("\\p{IsHan}+") ? "" : " "));
    }
    Set<String> families = new HashSet<>();
    Set<String> givens = new HashSet<>();
    for (Name name : Names.parse(printed)) {
      if (!name.organisation()) {
        families.add(name.family());
        givens.addAll(List.of(name.given().split(" ", -1)));
      }
    }
    return replace(
        WORD,
        printed,
        word -> {
          if (families.contains(word) || givens.contains(word)) {
            return inCaseOf(word, pick(families.contains(word) ? Kind.FAMILY : Kind.GIVEN, word));
          }
          return word.matches("[A-Z]{1,2}") ? initials(word.length()) : word;
        });
  }

  private String initials(int count) {
    StringBuilder initials = new StringBuilder();
    random.ints(count, 'A', 'Z').forEach(initials::appendCodePoint);
    return initials.toString();
  }

  private String journal(String printed) {
    String journal = pick(Kind.JOURNAL, printed);
    if (!printed.contains(".") || journal.contains(".") || FieldValues.isUnspaced(journal)) {
      return inCaseOf(printed, journal);
    }
    Set<String> whole = new HashSet<>(List.of(journal.split(" ", -1)));
    boolean abbreviated = journal.equals(Facets.standard().journal(journal)) && whole.size() > 1;
    return replace(
        WORD,
        Facets.standard().journal(journal),
        word -> whole.contains(word) && !(abbreviated && word.length() < 8) ? word : word + '.');
  }

  private String pages(String printed) {
    String pages = Pages.normalize(pick(Kind.PAGES, printed));
    Matcher range = RANGE.matcher(printed);
    if (range.matches() && !Pages.last(pages).isEmpty()) {
      return Pages.first(pages) + range.group(1) + Pages.last(pages);
    }
    return printed.matches("\\w+") && !pages.isEmpty() ? Pages.first(pages) : printed;
  }

  private static String inCaseOf(String printed, String value) {
    return printed.length() > 4 && printed.chars().noneMatch(Character::isLowerCase)
        ? value.toUpperCase(Locale.ROOT)
        : value;
  }

  private static String replace(Pattern pattern, String text, UnaryOperator<String> replacement) {
    return pattern
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found.group())));
  }
}
