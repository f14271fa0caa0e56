package sanko.find;

import java.util.List;
import java.util.stream.IntStream;

/** Invented text for the finder's tests. */
public final class Papers {
  public static final String BODY =
      """
      The harbour was surveyed twice, and the second survey was made after the storm had passed.
      We found that the channel had moved to the north, as Abney (1998) had said that it would.
      This is not the only reading of the soundings, but it is the one that fits them best.
      """;

  public static final List<String> AUTHOR_YEAR =
      List.of(
          "Abney, R. (1998). Sand bars of the outer estuary and how they move in winter. Coastal Survey Notes, 12(3), 101-118.",
          "Brevik, S., & Olden, T. M. (2004). Pilots and their charts. Bergen: Fjord Press.",
          "Castell, M., Dunmore, P., Eze, C., Farrant, L., Gault, H., & Hollis, W. (2011). Dredging costs in small ports. Harbour Economics, 7, 44-60.",
          "Harbour Trust (2015). Annual soundings of the north channel. Retrieved from https://example.org/soundings",
          "Müller, É. (2009). Tide gauges before the telegraph. In K. Larch & D. Moss (Eds.), Measuring the sea (pp. 15-39). Leiden: Polder Books.",
          "van Rijn, J. (2020). Silt after storms. Estuary Letters, 31(2), 9-17.");

  private Papers() {}

  public static List<String> numbered(String marker) {
    return IntStream.range(0, AUTHOR_YEAR.size())
        .mapToObj(i -> marker.formatted(i + 1) + AUTHOR_YEAR.get(i))
        .toList();
  }

  /** Each paragraph in lines of about 60 characters, all but the first indented. */
  public static String wrapped(List<String> paragraphs, String indent) {
    StringBuilder text = new StringBuilder();
    for (String paragraph : paragraphs) {
      text.append(paragraph.replaceAll("(.{52,}?) ", "$1\n" + indent)).append('\n');
    }
    return text.toString();
  }

  public static String paper() {
    return BODY + "References\n" + wrapped(AUTHOR_YEAR, "");
  }
}
