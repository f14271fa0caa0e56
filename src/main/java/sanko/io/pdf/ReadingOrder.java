package sanko.io.pdf;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a page into bands and columns, and writes them in the order that a person reads them. */
final class ReadingOrder {
  /** Narrower columns than this many font sizes are list markers or cells of a table. */
  private static final int COLUMN_SIZES = 9;

  private static final int MAX_DEPTH = 6;

  private final StringBuilder text;

  private ReadingOrder(StringBuilder text) {
    this.text = text;
  }

  /** Appends a page. Indents become spaces, and wide line spacing an empty line. */
  static void append(List<Fragment> page, StringBuilder text) {
    new ReadingOrder(text)
        .region(page.stream().sorted(comparingDouble(Fragment::baseline)).toList(), 0);
  }

  /** Here and below, fragments are sorted down the page. */
  private void region(List<Fragment> fragments, int depth) {
    if (fragments.isEmpty()) {
      return;
    }
    for (List<Fragment> section : sections(fragments)) {
      float gutter = depth < MAX_DEPTH ? gutter(section) : Float.NaN;
      if (Float.isNaN(gutter)) {
        column(section);
      } else {
        columns(section, gutter, depth + 1);
      }
    }
  }

  /**
   * Cuts where a wide space crosses the region and the page draws what is above it first. A list
   * below a rule, with the article's end in both columns above, is read this way.
   */
  private static List<List<Fragment>> sections(List<Fragment> fragments) {
    int[] firstBelow = new int[fragments.size() + 1];
    firstBelow[fragments.size()] = Integer.MAX_VALUE;
    for (int i = fragments.size() - 1; i >= 0; i--) {
      firstBelow[i] = Math.min(firstBelow[i + 1], fragments.get(i).order());
    }
    List<List<Fragment>> sections = new ArrayList<>();
    int start = 0;
    int lastAbove = fragments.get(0).order();
    for (int i = 1; i < fragments.size(); i++) {
      Fragment below = fragments.get(i);
      boolean space = below.top() - fragments.get(i - 1).baseline() > 2.2f * below.size();
      if (space && lastAbove < firstBelow[i]) {
        sections.add(fragments.subList(start, i));
        start = i;
      }
      lastAbove = Math.max(lastAbove, below.order());
    }
    sections.add(fragments.subList(start, fragments.size()));
    return sections;
  }

  /** The x that the fewest lines cross among those with a column on either side, or NaN. */
  private static float gutter(List<Fragment> fragments) {
    List<Fragment> wide =
        fragments.stream().filter(f -> f.right() - f.left() > COLUMN_SIZES * f.size()).toList();
    float best = Float.NaN;
    double bestScore = 0;
    for (int edge : wide.stream().mapToInt(f -> (int) f.left()).distinct().limit(200).toArray()) {
      float x = edge - 1;
      long crossing = fragments.stream().filter(f -> f.crosses(x)).count();
      long left = wide.stream().filter(f -> f.right() <= x).count();
      long right = wide.stream().filter(f -> f.left() >= x).count();
      long flush = wide.stream().filter(f -> f.left() >= x && f.left() < x + 3 * f.size()).count();
      double score = Math.min(left, right) / (1.0 + crossing);
      if (Math.min(left, flush) >= 2 && score > Math.max(bestScore, 0.1)) {
        bestScore = score;
        best = gutterMiddle(wide, x);
      }
    }
    return best;
  }

  /** Markers hang out to the left of their column's wide lines, so the cut keeps clear of them. */
  private static float gutterMiddle(List<Fragment> wide, float rightEdge) {
    double leftEdge =
        wide.stream().mapToDouble(Fragment::right).filter(x -> x <= rightEdge).max().orElseThrow();
    return (float) Math.min(leftEdge + 2, rightEdge);
  }

  /** Lines that cross the gutter part the region into bands, each read left column first. */
  private void columns(List<Fragment> fragments, float gutter, int depth) {
    List<Fragment> band = new ArrayList<>();
    boolean across = false;
    for (List<Fragment> row : rows(fragments)) {
      boolean crosses = row.stream().anyMatch(f -> spans(f, gutter));
      if (crosses != across) {
        band(band, across, gutter, depth);
        band = new ArrayList<>();
        across = crosses;
      }
      band.addAll(row);
    }
    band(band, across, gutter, depth);
  }

  /** An overlong URL pokes into the gutter without spanning the page. */
  private static boolean spans(Fragment fragment, float gutter) {
    return fragment.crosses(gutter) && fragment.crosses(gutter + 3 * fragment.size());
  }

  private void band(List<Fragment> band, boolean across, float gutter, int depth) {
    if (across) {
      region(band, depth + 1);
    } else {
      region(band.stream().filter(f -> f.left() + f.right() < 2 * gutter).toList(), depth);
      region(band.stream().filter(f -> f.left() + f.right() >= 2 * gutter).toList(), depth);
    }
  }

  private void column(List<Fragment> fragments) {
    List<Fragment> lines = rows(fragments).stream().map(ReadingOrder::line).toList();
    double[] lefts = lines.stream().mapToDouble(Fragment::left).sorted().toArray();
    double margin = lefts[lefts.length / 12];
    double[] steps = new double[lines.size()];
    for (int i = 1; i < lines.size(); i++) {
      steps[i] = lines.get(i).baseline() - lines.get(i - 1).baseline();
    }
    double leading = Arrays.stream(steps).sorted().toArray()[(steps.length + 2) / 4];
    for (int i = 0; i < lines.size(); i++) {
      Fragment line = lines.get(i);
      long indent = Math.round(2 * (line.left() - margin) / line.size());
      text.append(steps[i] > leading + 0.3 * line.size() ? "\n" : "")
          .append(" ".repeat((int) Math.max(0, Math.min(indent, 20))))
          .append(line.text())
          .append('\n');
    }
  }

  private static Fragment line(List<Fragment> row) {
    return row.stream()
        .sorted(comparingDouble(Fragment::left))
        .reduce(Fragment::followedBy)
        .orElseThrow();
  }

  private static List<List<Fragment>> rows(List<Fragment> fragments) {
    List<List<Fragment>> rows = new ArrayList<>();
    int start = 0;
    int longest = 0;
    for (int i = 1; i <= fragments.size(); i++) {
      if (i == fragments.size() || !fragments.get(i).isLevelWith(fragments.get(longest))) {
        rows.add(fragments.subList(start, i));
        start = i;
        longest = i;
      } else if (fragments.get(i).text().length() > fragments.get(longest).text().length()) {
        longest = i;
      }
    }
    return rows;
  }
}
