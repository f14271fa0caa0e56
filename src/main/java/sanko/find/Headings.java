package sanko.find;

import sanko.model.HashedTable;
import sanko.text.Chars;

/** The headings of reference lists and of notes, in any numbering, spacing or decoration. */
public final class Headings {
  static final int NONE = 0;
  static final int LIST = 1;

  /** Such as "Sources", which also heads other things. */
  static final int MAYBE_LIST = 2;

  static final int NOTES = 3;

  private static final int MAX_LENGTH = 70;
  private static final int MAX_WORDS = 4;
  private static final HashedTable KINDS =
      WordList.load(
          "headings.txt",
          group ->
              switch (group) {
                case "LIST" -> LIST;
                case "NOTES" -> NOTES;
                default -> MAYBE_LIST;
              });

  private Headings() {}

  /** Whether a line is the heading of a reference list and no more. */
  public static boolean opensList(String line) {
    return kind(line, 0, line.length()) == LIST;
  }

  /** The kind of heading that a whole line is. */
  static int kind(String text, int start, int end) {
    if (end - start > MAX_LENGTH) {
      return NONE;
    }
    int first = start;
    while (first < end && Chars.kind(text.charAt(first)) <= Chars.DIGIT) {
      first++;
    }
    // "references." is the end of a wrapped sentence.
    if (first == end
        || (Chars.kind(text.charAt(first)) == Chars.LOWER && text.charAt(end - 1) == '.')) {
      return NONE;
    }
    int whole = lookUp(text, first, end);
    if (whole != NONE) {
      return whole;
    }
    // "VII. References", "文献 References", "Literatur / References", "References (continued)".
    int words = 0;
    for (int at = first + 1; at < end && words < MAX_WORDS; at++) {
      if (Chars.kind(text.charAt(at)) <= Chars.SYMBOL
          && Chars.kind(text.charAt(at - 1)) > Chars.DIGIT) {
        words++;
        int after = lookUp(text, at, end);
        boolean before = lookUp(text, first, at) == LIST;
        if (after != NONE && (before || isNumeral(text, first, at))) {
          return after;
        } else if ((before || after == LIST) && end - start < 40) {
          return MAYBE_LIST;
        }
      }
    }
    return NONE;
  }

  /** Where a list's heading that starts here, in running text, ends; or -1. */
  static int endOfInline(String text, int start, int limit) {
    int found = -1;
    long hash = 0;
    int at = start;
    for (int words = 0; words < MAX_WORDS && at < limit; words++) {
      int wordStart = at;
      while (at < limit && at - start < MAX_LENGTH && Chars.kind(text.charAt(at)) > Chars.DIGIT) {
        at++;
      }
      hash = WordList.letters(hash, text, wordStart, at);
      if (at > wordStart && KINDS.get(hash) == LIST) {
        found = at;
      }
      if (at == limit || Chars.kind(text.charAt(at++)) != Chars.SPACE) {
        break;
      }
    }
    if (found < 0) {
      return -1;
    }
    if (found < limit && ":】>]".indexOf(Chars.fold(text.charAt(found))) >= 0) {
      found++;
    }
    int next = Lines.skipSpaces(text, found, limit);
    boolean sentenceGoesOn =
        next < limit
            && (Chars.kind(text.charAt(next)) == Chars.LOWER
                || ",.;)".indexOf(text.charAt(next)) >= 0);
    return sentenceGoesOn ? -1 : found;
  }

  private static int lookUp(String text, int start, int end) {
    return KINDS.get(WordList.letters(0, text, start, end));
  }

  private static boolean isNumeral(String text, int start, int end) {
    for (int at = start; at < end; at++) {
      if ("IVX第章".indexOf(text.charAt(at)) < 0) {
        return end - start == 1;
      }
    }
    return true;
  }
}
