package sanko.train;

import java.util.List;
import java.util.stream.IntStream;
import sanko.normalize.Tagged;
import sanko.parse.LabelledReference;

/** Made-up references in a style that no model has seen: year, pages, title, authors, journal. */
public final class OddStyle {
  private static final List<String> NAMES =
      List.of("Pell", "Harrow", "Tavish", "Quill", "Marsh", "Osprey", "Lund");
  private static final List<String> WORDS =
      List.of(
          "tides",
          "reefs",
          "storms",
          "harbours",
          "dunes",
          "currents",
          "gulls",
          "nets",
          "shoals",
          "ferries",
          "piers");

  private OddStyle() {}

  public static List<LabelledReference> references(int from, int to) {
    return IntStream.range(from, to).mapToObj(OddStyle::reference).toList();
  }

  public static List<String> texts(int from, int to) {
    return references(from, to).stream().map(LabelledReference::text).toList();
  }

  private static LabelledReference reference(int n) {
    return Tagged.labelled(
        "{date:%d} | {pages:%d} | {journal:%s Notes} | {title:On %s and %s} | {volume:%d} | {author:%s %c}"
            .formatted(
                1950 + n % 70,
                100 + n,
                NAMES.get(n % 3),
                WORDS.get(n % 11),
                WORDS.get(n % 7),
                1 + n % 40,
                NAMES.get(n % 7),
                'A' + n % 20));
  }
}
