package sanko.train.finder;

import java.util.Locale;
import sanko.find.LabelledText;
import sanko.find.Lessons;
import sanko.find.ListLines;

/** How well reference lines are found, and how often a text without any seems to have some. */
public final class LineScore {
  private int documents;
  private int falseAlarms;
  private long right;
  private long given;
  private long wanted;

  void add(LabelledText document, ListLines lines) {
    int[] counts = new Lessons(document).scoreLines(lines);
    right += counts[0];
    given += counts[1];
    wanted += counts[2];
    documents++;
    falseAlarms += new Lessons(Edits.withoutReferences(document)).scoreLines(lines)[1] > 0 ? 1 : 0;
  }

  public double f1() {
    return 2.0 * right / Math.max(1, given + wanted);
  }

  /** As one JSON object. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "{\"documents\": %d, \"precision\": %.4f, \"recall\": %.4f, \"line_f1\": %.4f, \"false_alarms\": %d}",
        documents,
        (double) right / Math.max(1, given),
        (double) right / Math.max(1, wanted),
        f1(),
        falseAlarms);
  }
}
