package sanko.train.experiment;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeSet;

/** Draws accuracies in SVG: as curves, or as one dot a series where each has a single value. */
final class Chart {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555");
  private static final int LEFT = 60;
  private static final int TOP = 30;
  private static final int WIDTH = 480;
  private static final int HEIGHT = 320;
  private static final int ROW = 20;

  private final StringBuilder svg = new StringBuilder();
  private final Map<String, NavigableMap<Integer, Double>> series;
  private final TreeSet<Integer> xs = new TreeSet<>();
  private final int lowest;
  private final int highest;

  private Chart(Map<String, NavigableMap<Integer, Double>> series) {
    this.series = series;
    series.values().forEach(curve -> xs.addAll(curve.keySet()));
    DoubleSummaryStatistics range =
        series.values().stream()
            .flatMap(curve -> curve.values().stream())
            .mapToDouble(mean -> 100 * mean)
            .summaryStatistics();
    lowest = Math.min(95, (int) range.getMin() / 5 * 5);
    highest = Math.min(100, (int) range.getMax() / 5 * 5 + 5);
  }

  static String svg(String xName, Map<String, NavigableMap<Integer, Double>> series) {
    Chart chart = new Chart(series);
    boolean curves = chart.xs.size() > 1;
    int height = TOP + Math.max(curves ? HEIGHT : 0, ROW * series.size()) + 50;
    chart.add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='%d' font-family='sans-serif' font-size='12'>",
        height);
    chart.add("<rect width='100%%' height='100%%' fill='white'/>");
    chart.text(LEFT, 16, "start", "References with every field right, %");
    if (curves) {
      chart.axes(xName);
      chart.curves();
    } else {
      chart.dots();
    }
    return chart.svg.append("</svg>\n").toString();
  }

  private void axes(String xName) {
    for (int percent = lowest; percent <= highest; percent += 5) {
      add("<path d='M%d %.1fh%d' stroke='#ddd'/>", LEFT, y(percent / 100.0), WIDTH);
      text(LEFT - 8, y(percent / 100.0) + 4, "end", Integer.toString(percent));
    }
    double free = 0;
    for (int value : xs) {
      if (x(value) >= free) {
        text(x(value), TOP + HEIGHT + 18, "middle", Integer.toString(value));
        free = x(value) + 40;
      }
    }
    text(LEFT + WIDTH / 2.0, TOP + HEIGHT + 38, "middle", xName + " (logarithmic scale)");
  }

  private void curves() {
    int index = 0;
    for (Map.Entry<String, NavigableMap<Integer, Double>> curve : series.entrySet()) {
      String colour = COLOURS.get(index % COLOURS.size());
      StringBuilder points = new StringBuilder();
      curve
          .getValue()
          .forEach(
              (value, mean) -> {
                points.append(String.format(Locale.ROOT, "%.1f,%.1f ", x(value), y(mean)));
                dot(x(value), y(mean), colour);
              });
      add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>", points, colour);
      dot(LEFT + WIDTH + 24, TOP + ROW * index, colour);
      text(LEFT + WIDTH + 34, TOP + ROW * index++ + 4, "start", curve.getKey());
    }
  }

  private void dots() {
    int top = TOP;
    for (Map.Entry<String, NavigableMap<Integer, Double>> row : series.entrySet()) {
      double mean = row.getValue().firstEntry().getValue();
      top += ROW;
      text(260, top + 4, "end", row.getKey());
      add("<path d='M270 %dh%d' stroke='#ddd'/>", top, WIDTH);
      dot(270 + WIDTH * share(mean), top, COLOURS.get(0));
      text(280 + WIDTH, top + 4, "start", String.format(Locale.ROOT, "%.1f", 100 * mean));
    }
  }

  private double x(int value) {
    return LEFT
        + WIDTH
            * (Math.log1p(value) - Math.log1p(xs.first()))
            / (Math.log1p(xs.last()) - Math.log1p(xs.first()));
  }

  private double y(double mean) {
    return TOP + HEIGHT * (1 - share(mean));
  }

  private double share(double mean) {
    return (100 * mean - lowest) / (highest - lowest);
  }

  private void dot(double x, double y, String colour) {
    add("<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>", x, y, colour);
  }

  private void text(double x, double y, String anchor, String text) {
    add(
        "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>",
        x, y, anchor, text.replace("&", "&amp;").replace("<", "&lt;"));
  }

  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
