package sanko.find;

import java.util.Arrays;
import sanko.text.Chars;

/**
 * The lines of a text that are not blank, trimmed and without margin numbers. A very long line is
 * wrapped into several, so that text without line breaks has lines too.
 */
final class Lines {
  static final int AFTER_BLANK = 1;
  static final int AFTER_PAGE_BREAK = 2;

  /** Follows a break that the text does not have. */
  static final int WRAPPED = 4;

  /** Is a part of a very long line. */
  static final int IN_PARAGRAPH = 8;

  private static final int INDENT_SHIFT = 4;
  private static final int LONGEST_PRINTED = 180;
  private static final int PROSE = 1 << Chars.LOWER | 1 << Chars.SPACE;

  private final String text;

  /** Start, end, and flags with the indent above them. */
  private int[] fields = new int[3 * 256];

  private int count;

  Lines(String text) {
    this.text = text;
    Lines printed = new Lines(text, 0);
    printed.breakAtLineEnds();
    MarginNumbers.remove(printed);
    for (int line = 0; line < printed.count; line++) {
      int start = printed.start(line);
      int end = printed.end(line);
      int flags = printed.fields[3 * line + 2];
      if (end - start > LONGEST_PRINTED || printed.count == 1) {
        wrap(start, end, flags | IN_PARAGRAPH);
      } else if (start < end) {
        int heading = Wrapping.afterLeadingHeading(text, start, end);
        add(start, heading, flags);
        add(heading, end, heading == start ? flags : 0);
      }
    }
  }

  private Lines(String text, int count) {
    this.text = text;
    this.count = count;
  }

  String text() {
    return text;
  }

  int count() {
    return count;
  }

  int start(int line) {
    return fields[3 * line];
  }

  int end(int line) {
    return fields[3 * line + 1];
  }

  int length(int line) {
    return end(line) - start(line);
  }

  boolean is(int line, int flag) {
    return line < count && (fields[3 * line + 2] & flag) != 0;
  }

  int indent(int line) {
    return fields[3 * line + 2] >>> INDENT_SHIFT;
  }

  /** Narrows a line, perhaps to nothing. */
  void narrow(int line, int start, int end) {
    fields[3 * line] = skipSpaces(text, start, end);
    fields[3 * line + 1] = trimEnd(start(line), end);
  }

  private void breakAtLineEnds() {
    int flags = 0;
    int start = 0;
    while (start < text.length()) {
      int end = lineEnd(start);
      int first = skipSpaces(text, start, end);
      char separator = end < text.length() ? text.charAt(end) : '\n';
      if (add(first, end, flags | Math.min(first - start, 255) << INDENT_SHIFT)) {
        flags = 0;
      } else if (separator != '\f') {
        flags |= AFTER_BLANK;
      }
      flags |= separator == '\f' ? AFTER_PAGE_BREAK : 0;
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
  }

  private int lineEnd(int start) {
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c <= '\r' ? c >= '\n' : c == '\u2028' || c == '\u2029') {
        return at;
      }
    }
    return text.length();
  }

  private void wrap(int start, int end, int firstFlags) {
    int flags = firstFlags;
    for (int from = start; from < end; flags = WRAPPED | IN_PARAGRAPH) {
      int to = Wrapping.nextBreak(text, from, end);
      add(from, to, flags);
      from = skipSpaces(text, to, end);
    }
  }

  private boolean add(int from, int to, int flags) {
    int start = skipSpaces(text, from, to);
    if (start == to) {
      return false;
    }
    if (3 * count == fields.length) {
      fields = Arrays.copyOf(fields, 2 * fields.length);
    }
    fields[3 * count] = start;
    fields[3 * count + 1] = trimEnd(start, to);
    fields[3 * count++ + 2] = flags;
    return true;
  }

  private int trimEnd(int start, int end) {
    int at = end;
    while (at > start && Chars.kind(text.charAt(at - 1)) == Chars.SPACE) {
      at--;
    }
    return at;
  }

  /** Also skips what cannot start a word, such as a byte order mark or a stray accent. */
  static int skipSpaces(String text, int start, int end) {
    int at = start;
    while (at < end
        && (Chars.kind(text.charAt(at)) == Chars.SPACE
            || Chars.kind(text.charAt(at)) == Chars.ACCENT)) {
      at++;
    }
    return at;
  }

  /** Skips small letters and spaces, which are most of any text, with one branch for both. */
  static int skipProse(String text, int start, int end) {
    int at = start;
    while (at < end && (PROSE >> Chars.kind(text.charAt(at)) & 1) != 0) {
      at++;
    }
    return at;
  }

  /** Whether the four digits here are a year that a work could be from. */
  static boolean isYear(String text, int start) {
    char first = Chars.fold(text.charAt(start));
    char second = Chars.fold(text.charAt(start + 1));
    return first == '1'
        ? second >= '7'
        : first == '2' && second == '0' && Chars.fold(text.charAt(start + 2)) <= '4';
  }
}
