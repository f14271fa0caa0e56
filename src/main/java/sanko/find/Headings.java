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

  /** Such as "Appendix" or "How to cite this article: …". */
  static final int CLOSING = 4;

  private static final int MAX_LENGTH = 50;

  /** Up to this length a heading may have other words beside it. */
  private static final int MAX_LOOSE_LENGTH = 34;

  private static final int MAX_WORDS = 4;
  private static final HashedTable KINDS =
      WordList.load(
          "headings.txt",
          group ->
              switch (group) {
                case "LIST" -> LIST;
                case "NOTES" -> NOTES;
                case "CLOSING" -> CLOSING;
                default -> MAYBE_LIST;
              });

  /** Most words start no heading, and this says so at once. */
  private static final HashedTable FIRST_WORDS =
      WordList.load("headings.txt", group -> 1, entry -> entry.split(" ", 2)[0]);

  private Headings() {}

  /** Whether a line is the heading of a reference list and no more. */
  public static boolean opensList(String line) {
    return kindOfWhole(line, 0, line.length()) == LIST;
  }

  /** The kind of heading that a line is. */
  static int kind(String text, int start, int end) {
    int whole = kindOfWhole(text, start, end);
    if (whole != NONE || Chars.kind(text.charAt(start)) < Chars.UPPER) {
      return whole;
    }
    int lead = endOfLead(text, start, end, CLOSING);
    // One word may start a title as well, so it needs a colon or a label: "Appendix B".
    boolean label =
        lead > 0
            && (end - lead <= 4
                || text.charAt(lead) == ':'
                || text.substring(start, lead).contains(" "));
    return label ? CLOSING : NONE;
  }

  private static int kindOfWhole(String text, int start, int end) {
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
    boolean wordy = end - start > MAX_LOOSE_LENGTH;
    if (wordy && Chars.kind(text.charAt(first)) == Chars.LOWER) {
      return NONE;
    }
    int whole = lookUp(text, first, end);
    if (whole != NONE || wordy) {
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
        } else if ((before || after == LIST || after == MAYBE_LIST)
            && Chars.kind(text.charAt(first)) != Chars.LOWER) {
          return MAYBE_LIST;
        }
      }
    }
    return NONE;
  }

  /** Where a list's heading that starts here, in running text, ends; or -1. */
  static int endOfInline(String text, int start, int limit) {
    int found = endOfLead(text, start, limit, LIST);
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

  /** Where the longest heading of a kind that the words here start with ends, or -1. */
  private static int endOfLead(String text, int start, int limit, int kind) {
    int found = -1;
    long hash = 0;
    int at = start;
    for (int words = 0; words < MAX_WORDS && at < limit; words++) {
      int wordStart = at;
      while (at < limit && at - start < MAX_LENGTH && Chars.kind(text.charAt(at)) > Chars.DIGIT) {
        at++;
      }
      hash = WordList.letters(hash, text, wordStart, at);
      if (at > wordStart && KINDS.get(hash) == kind) {
        found = at;
      }
      // Spaced capitals and kanji come a letter at a time.
      boolean hopeless = words == 0 && at - start > 1 && FIRST_WORDS.get(hash) == 0;
      if (hopeless || at == limit || Chars.kind(text.charAt(at++)) != Chars.SPACE) {
        break;
      }
    }
    return found;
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
