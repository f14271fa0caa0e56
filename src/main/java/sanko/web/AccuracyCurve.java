package sanko.web;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sanko.io.JsonLines;
import sanko.train.label.LabellingSession.Status;

/** The estimated accuracy after each round of a labelling session, kept beside its labels. */
final class AccuracyCurve {
  record Point(int labels, double accuracy) {}

  private final Path file;

  AccuracyCurve(Path folder) {
    file = folder.resolve("curve-v1.jsonl");
  }

  synchronized void add(Status status) throws IOException {
    // With nothing left to estimate on, the figure means nothing.
    if (status.remaining() > 0) {
      Point point = new Point(status.trainedOn(), status.estimatedAccuracy());
      Files.writeString(file, JsonLines.JSON.writeValueAsString(point) + '\n', CREATE, APPEND);
    }
  }

  synchronized void clear() throws IOException {
    Files.deleteIfExists(file);
  }

  /** The latest point for each number of labels, in rising order. */
  synchronized List<Point> points() {
    Map<Integer, Point> latest = new TreeMap<>();
    if (Files.exists(file)) {
      JsonLines.read(
              file, row -> new Point(row.path("labels").asInt(), row.path("accuracy").asDouble()))
          .forEach(point -> latest.put(point.labels(), point));
    }
    return List.copyOf(latest.values());
  }
}
