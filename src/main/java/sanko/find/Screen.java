package sanko.find;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sanko.text.Chars;

/** Passes over plain prose cheaply: only stretches thick with capitals, digits and marks stay. */
final class Screen {
  private static final int WINDOW = 3;
  private static final int MARGIN = 4;
  private static final int AFTER_HEADING = 15;

  /** Longer stretches are cut, which bounds the memory that one takes. */
  private static final int LONGEST_STRETCH = 3000;

  private static final int LEAST_BUSY_PERCENT = 13;

  private Screen() {}

  /** The runs of line numbers that may hold references. */
  static List<int[]> stretches(Lines lines, Outline outline) {
    int count = lines.count();
    int[] busy = new int[count + 1];
    int[] length = new int[count + 1];
    int[] dated = new int[count + 1];
    for (int line = 0; line < count; line++) {
      int scan = scan(lines, line);
      busy[line + 1] = busy[line] + (scan >> 1);
      dated[line + 1] = dated[line] + (scan & 1);
      length[line + 1] = length[line] + lines.length(line);
    }
    List<int[]> stretches = new ArrayList<>();
    int start = 0;
    int end = 0;
    for (int line = 0; line < count; line++) {
      int from = Math.max(0, line - WINDOW);
      int to = Math.min(count, line + WINDOW + 1);
      boolean headed = outline.sinceHeading(line) <= AFTER_HEADING;
      boolean thick =
          100L * (busy[to] - busy[from]) >= (long) LEAST_BUSY_PERCENT * (length[to] - length[from]);
      // Under its heading a list needs no years.
      boolean goesOn = line < end && outline.sinceHeading(line) <= line - start;
      if (headed
          || (thick && goesOn)
          || (thick && dated[to] - dated[from] >= (outline.followsHeading(line) ? 1 : 2))) {
        if (line - MARGIN > end + MARGIN) {
          addStretch(stretches, start, end);
          start = line - MARGIN;
        }
        end = Math.min(count, line + MARGIN + 1);
      }
    }
    addStretch(stretches, start, end);
    return stretches;
  }

  private static void addStretch(List<int[]> stretches, int start, int end) {
    for (int from = start; from < end; from += LONGEST_STRETCH) {
      stretches.add(IntStream.range(from, Math.min(end, from + LONGEST_STRETCH)).toArray());
    }
  }

  static boolean isDated(Lines lines, int line) {
    return (scan(lines, line) & 1) != 0;
  }

  /** Twice the count of capitals, digits and marks, plus one if the line has a year or a link. */
  private static int scan(Lines lines, int line) {
    String text = lines.text();
    int busy = 0;
    int dated = 0;
    int digits = 0;
    int end = lines.end(line);
    for (int at = lines.start(line); at < end; at++) {
      int other = Lines.skipProse(text, at, end);
      if (other == end) {
        break;
      }
      digits = other > at ? 0 : digits;
      at = other;
      char c = text.charAt(at);
      int kind = Chars.kind(c);
      digits = kind == Chars.DIGIT ? digits + 1 : 0;
      busy += kind == Chars.DIGIT || kind == Chars.UPPER || kind == Chars.SYMBOL ? 1 : 0;
      if ((digits == 4 && Lines.isYear(text, at - 3))
          || c == '年'
          || (c == '/' && text.startsWith("/", at + 1))) {
        dated = 1;
      }
    }
    return busy << 1 | dated;
  }
}
