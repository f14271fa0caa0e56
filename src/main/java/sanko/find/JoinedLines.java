package sanko.find;

import java.text.Normalizer;
import sanko.text.Chars;

/**
 * Joins ranges of a text into one line, with single spaces and none between Japanese lines. Accents
 * are composed.
 */
final class JoinedLines {
  private static final char SOFT_HYPHEN = '\u00AD';

  private final String text;
  private final StringBuilder joined = new StringBuilder(200);
  private int previousEnd = -1;
  private boolean decomposed;

  JoinedLines(String text) {
    this.text = text;
  }

  void add(int start, int end) {
    if (start >= end) {
      return;
    }
    boolean space = previousEnd >= 0 && needsSpace(start);
    int from = start;
    for (int at = start; at <= end; at++) {
      char c = at < end ? text.charAt(at) : ' ';
      decomposed |= c >= '\u0300' && Chars.kind(c) == Chars.ACCENT;
      boolean plainSpace = c == ' ' && at > from && at + 1 < end && text.charAt(at + 1) > ' ';
      if ((c <= ' ' && !plainSpace) || c == SOFT_HYPHEN) {
        if (at > from) {
          joined.append(space ? " " : "").append(text, from, at);
          space = false;
        }
        space |= c != SOFT_HYPHEN && !joined.isEmpty();
        from = at + 1;
      }
    }
    previousEnd = end;
  }

  private boolean needsSpace(int start) {
    char last = text.charAt(previousEnd - 1);
    if (start == previousEnd || last == SOFT_HYPHEN) {
      return false;
    }
    // A space inside a paragraph is the text's own, and not a line break.
    boolean printedSpace = start == previousEnd + 1 && text.charAt(previousEnd) >= ' ';
    return printedSpace || !(isWide(last) || isWide(text.charAt(start)));
  }

  private static boolean isWide(char c) {
    return Chars.isUnspaced(c) || (c >= '、' && c <= '〟') || c == '・' || (c >= '！' && c <= '～');
  }

  @Override
  public String toString() {
    String line = joined.toString().strip();
    return decomposed ? Normalizer.normalize(line, Normalizer.Form.NFC) : line;
  }
}
