package sanko.train.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import sanko.train.Evaluation;

/** The accuracies that an experiment measured, by series, number of labels or copies, and fold. */
public final class Results {
  private record Point(String series, int x, int fold, double accuracy, double mainAccuracy) {}

  private final String xName;
  private final Consumer<String> progress;
  private final List<Point> points = new ArrayList<>();
  private final List<String> findings = new ArrayList<>();

  Results(String xName, Consumer<String> progress) {
    this.xName = xName;
    this.progress = progress;
  }

  void add(String series, int x, int fold, Evaluation evaluation) {
    points.add(new Point(series, x, fold, evaluation.accuracy(), evaluation.mainAccuracy()));
    progress.accept(
        String.format(
            Locale.ROOT,
            "Fold %d, %s, %s %d: %.1f%%",
            fold,
            series,
            xName,
            x,
            100 * evaluation.accuracy()));
  }

  void finding(String format, Object... values) {
    findings.add(String.format(Locale.ROOT, format, values));
  }

  /** For each series, the mean over folds of the share of references with every field right. */
  Map<String, NavigableMap<Integer, Double>> means() {
    return means(Point::accuracy);
  }

  Map<String, NavigableMap<Integer, Double>> mainMeans() {
    return means(Point::mainAccuracy);
  }

  private Map<String, NavigableMap<Integer, Double>> means(ToDoubleFunction<Point> measure) {
    return points.stream()
        .collect(
            Collectors.groupingBy(
                Point::series,
                LinkedHashMap::new,
                Collectors.groupingBy(
                    Point::x, TreeMap::new, Collectors.averagingDouble(measure))));
  }

  NavigableMap<Integer, Double> curve(String series) {
    return means().getOrDefault(series, new TreeMap<>());
  }

  /** Each series' means on a line, then the experiment's findings. */
  public String summary() {
    StringBuilder text = new StringBuilder("Every field right, in percent, by " + xName + ":\n");
    means()
        .forEach(
            (series, curve) -> {
              text.append(String.format(Locale.ROOT, "  %-36s", series));
              curve.forEach(
                  (x, mean) ->
                      text.append(String.format(Locale.ROOT, " %d: %.1f ", x, 100 * mean)));
              text.append('\n');
            });
    findings.forEach(finding -> text.append(finding).append('\n'));
    return text.toString();
  }

  /** Writes NAME.csv, with each fold's figures, and NAME.svg, with their means. */
  public void write(Path folder, String name) throws IOException {
    List<String> rows =
        new ArrayList<>(List.of("series," + xName + ",fold,every_field_right,main_fields_right"));
    for (Point point : points) {
      rows.add(
          String.format(
              Locale.ROOT,
              "%s,%d,%d,%.4f,%.4f",
              point.series(),
              point.x(),
              point.fold(),
              point.accuracy(),
              point.mainAccuracy()));
    }
    Files.write(Files.createDirectories(folder).resolve(name + ".csv"), rows);
    Files.writeString(folder.resolve(name + ".svg"), Chart.svg(xName, means()));
  }
}
