package sanko.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import sanko.document.Publication;

/**
 * Real records as documents that cite each other. A third of the references are to held works, a
 * few of them often; the others are to works made of pieces of real ones, so that they share their
 * keys.
 */
final class CitingLibrary {
  static final int REFERENCES = 30;

  /** One document in this many cites the classic. */
  static final int CLASSIC_EVERY = 10;

  private final List<Publication> held;
  private final List<String> heldPrinted;
  private final List<String> absentPrinted;

  CitingLibrary(List<Publication> records, int size) {
    List<Publication> all = new ArrayList<>(records);
    all.removeIf(
        record -> record.title() == null || record.year() == null || record.authors().isEmpty());
    Collections.shuffle(all, new Random(1));
    held = all.subList(0, size);
    heldPrinted = IntStream.range(0, size).mapToObj(n -> print(held.get(n), n)).toList();
    Random random = new Random(2);
    absentPrinted =
        IntStream.range(0, 2 * size).mapToObj(n -> print(blend(all, random), n)).toList();
  }

  private static String print(Publication record, int number) {
    return Styles.print(record, Styles.LATIN.get(number % Styles.LATIN.size()));
  }

  private static Publication blend(List<Publication> all, Random random) {
    List<Publication> some = random.ints(4, 0, all.size()).mapToObj(all::get).toList();
    String head = some.get(0).title();
    String tail = some.get(1).title();
    String title =
        head.substring(0, head.indexOf(' ', head.length() / 2) + 1)
            + tail.substring(tail.indexOf(' ', tail.length() / 2) + 1);
    Publication venue = some.get(2);
    return new Publication(
        "",
        null,
        title,
        some.get(3).authors(),
        venue.year(),
        venue.journal(),
        venue.volume(),
        null,
        some.get(0).pages(),
        null);
  }

  static String id(int number) {
    return "d" + number;
  }

  /** Document 0 is the classic. */
  Map<String, Object> document(int number) {
    SplittableRandom random = new SplittableRandom(number);
    List<String> references = new ArrayList<>();
    if (number % CLASSIC_EVERY == 1) {
      references.add(heldPrinted.get(0));
    }
    while (references.size() < REFERENCES) {
      List<String> works = random.nextInt(3) == 0 ? heldPrinted : absentPrinted;
      references.add(
          works.get(1 + (int) (Math.pow(random.nextDouble(), 1.5) * (works.size() - 1))));
    }
    Publication record = held.get(number);
    Map<String, Object> fields =
        new HashMap<>(Map.of("id", id(number), "reference_list", references));
    fields.putAll(
        Map.of("title", record.title(), "authors", record.authors(), "year", record.year()));
    fields.put("journal", record.journal());
    fields.put("volume", record.volume());
    fields.put("pages", record.pages());
    fields.put("doi", record.doi());
    fields.values().removeIf(Objects::isNull);
    return fields;
  }
}
