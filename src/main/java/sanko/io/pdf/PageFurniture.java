package sanko.io.pdf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Running headers, footers and page numbers: text that recurs at one height at a page's edge. */
final class PageFurniture {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private record Place(String words, int height) {
    static Place of(Fragment fragment) {
      return new Place(
          NUMBER.matcher(fragment.text()).replaceAll("0"), Math.round(fragment.baseline() / 2));
    }
  }

  private final Map<Place, Integer> pagesAt = new HashMap<>();
  private final int enough;

  PageFurniture(List<List<Fragment>> pages) {
    enough = pages.size() <= 4 ? 2 : 3;
    for (List<Fragment> page : pages) {
      atEdge(page).stream()
          .map(Place::of)
          .distinct()
          .forEach(place -> pagesAt.merge(place, 1, Integer::sum));
    }
  }

  List<Fragment> removeFrom(List<Fragment> page) {
    List<Fragment> furniture =
        atEdge(page).stream().filter(f -> pagesAt.getOrDefault(Place.of(f), 0) >= enough).toList();
    return page.stream().filter(fragment -> !furniture.contains(fragment)).toList();
  }

  /** The top and bottom line or two, where a space wider than a line's parts them from the rest. */
  private static List<Fragment> atEdge(List<Fragment> page) {
    double[] heights = page.stream().mapToDouble(Fragment::baseline).sorted().toArray();
    double headerEnd = Double.NEGATIVE_INFINITY;
    double footerStart = Double.POSITIVE_INFINITY;
    for (int i = 1; i < heights.length; i++) {
      if (heights[i] - heights[i - 1] > 16) {
        if (heights[i - 1] - heights[0] < 24) {
          headerEnd = heights[i - 1];
        }
        if (heights[heights.length - 1] - heights[i] < 24) {
          footerStart = Math.min(footerStart, heights[i]);
        }
      }
    }
    double above = headerEnd;
    double below = footerStart;
    return page.stream().filter(f -> f.baseline() <= above || f.baseline() >= below).toList();
  }
}
