package sanko.find;

import sanko.text.Chars;

/** Where to break a paragraph into lines: around headings, and where a reference may end. */
final class Wrapping {
  private static final int SHORTEST = 30;
  private static final int COMFORTABLE = 110;
  private static final int LONGEST = 170;

  private Wrapping() {}

  /** The end of the line that starts here, which is never empty. */
  static int nextBreak(String text, int start, int limit) {
    int heading = Headings.endOfInline(text, start, limit);
    if (heading > 0 && Chars.kind(text.charAt(start)) != Chars.LOWER) {
      return heading;
    }
    int end = Math.min(limit, start + LONGEST);
    int comfortable = Math.min(end - 1, start + COMFORTABLE);
    for (int at = start + 1; at < end; at++) {
      at = Lines.skipProse(text, at, comfortable);
      int before = Chars.kind(text.charAt(at - 1));
      int kind = Chars.kind(text.charAt(at));
      boolean opensWord = before == Chars.SPACE || (before == Chars.SYMBOL && kind == Chars.KANJI);
      if (!opensWord || kind == Chars.SPACE) {
        continue;
      }
      if (at - start >= COMFORTABLE
          || (kind >= Chars.UPPER && Headings.endOfInline(text, at, limit) > 0)
          || (kind != Chars.LOWER && at - start >= SHORTEST && followsEnding(text, at, kind))) {
        return at;
      }
    }
    return end < limit && Character.isLowSurrogate(text.charAt(end)) ? end + 1 : end;
  }

  /** Parts "References: [1] …" from its list. Returns the start if the line is not like that. */
  static int afterLeadingHeading(String text, int start, int end) {
    int heading =
        Chars.kind(text.charAt(start)) < Chars.UPPER ? -1 : Headings.endOfInline(text, start, end);
    if (heading < 0 || end - heading < SHORTEST) {
      return start;
    }
    Marker marker = Marker.at(text, Lines.skipSpaces(text, heading, end), end);
    boolean colon = Chars.fold(text.charAt(heading - 1)) == ':';
    return colon || (marker != null && marker.number() == 1) ? heading : start;
  }

  private static boolean followsEnding(String text, int at, int kind) {
    int last = Chars.kind(text.charAt(at - 1)) == Chars.SPACE ? at - 2 : at - 1;
    char mark = Chars.fold(text.charAt(last));
    if (mark == '.' || mark == '。') {
      return Chars.kind(text.charAt(last - 1)) != Chars.UPPER;
    }
    return kind >= Chars.UPPER && (mark == ')' || Chars.kind(mark) == Chars.DIGIT);
  }
}
