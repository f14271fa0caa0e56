package sanko.normalize;

/** Decides which punctuation at the ends of a field belongs to it. */
final class Punctuation {
  private static final String SEPARATORS = " ,;:.、。，．：；/-–—・";
  private static final String OPENING = "([{（［【〔「『《〈<“«‹„";
  private static final String CLOSING = ")]}）］】〕」』》〉>”»›“";
  private static final String PLAIN_QUOTES = "\"'‘’`″”“»«＂";

  private Punctuation() {}

  /**
   * The text from {@code start} to {@code end}, with what a parser leaves just outside: a closing
   * question mark, and the partner of a bracket or quotation mark inside.
   */
  static String widen(String text, int start, int end) {
    int to = end;
    while (to < text.length() && to < end + 4 && continues(text, start, to)) {
      to++;
    }
    int from = start;
    while (from > 0 && from > start - 3 && opensInside(text, from, to)) {
      from--;
    }
    return text.substring(from, to);
  }

  private static boolean continues(String text, int start, int end) {
    char next = text.charAt(end);
    int pair = CLOSING.indexOf(next);
    return "?!？！+#%".indexOf(next) >= 0
        || (pair >= 0 && surplus(text, start, end, pair) > 0)
        || (next == '"' && count(text, start, end, '"') % 2 == 1);
  }

  private static boolean opensInside(String text, int start, int end) {
    char before = text.charAt(start - 1);
    int pair = OPENING.indexOf(before);
    return "¿¡#".indexOf(before) >= 0
        || (pair >= 0 && surplus(text, start, end, pair) < 0)
        || (before == '"' && count(text, start, end, '"') % 2 == 1);
  }

  /** Drops separators, marks that enclose the whole field, and marks that have no partner. */
  static String trim(String text) {
    int start = 0;
    int end = text.length();
    // Real fields have a few such marks; the bound keeps a line of nothing else from being slow.
    for (int marks = 0; marks < 12; marks++) {
      while (start < end && SEPARATORS.indexOf(text.charAt(start)) >= 0) {
        start++;
      }
      while (start < end && SEPARATORS.indexOf(text.charAt(end - 1)) >= 0) {
        end--;
      }
      if (start == end) {
        return "";
      } else if (strayOpening(text, start, end)) {
        start++;
      } else if (strayClosing(text, start, end)) {
        end--;
      } else {
        break;
      }
    }
    boolean initialism = Text.charAt(text, end) == '.' && Text.charAt(text, end - 2) == '.';
    return text.substring(start, initialism && Text.isLetter(text.charAt(end - 1)) ? end + 1 : end);
  }

  /** Whether the first character has no partner, or has it at the very end. */
  private static boolean strayOpening(String text, int start, int end) {
    char first = text.charAt(start);
    int pair = OPENING.indexOf(first);
    if (pair < 0) {
      return PLAIN_QUOTES.indexOf(first) >= 0
          && (PLAIN_QUOTES.indexOf(text.charAt(end - 1)) >= 0 || !quotesLater(text, start, end));
    }
    int depth = 0;
    for (int i = start; i < end - 1; i++) {
      depth += text.charAt(i) == first ? 1 : text.charAt(i) == CLOSING.charAt(pair) ? -1 : 0;
      if (depth == 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean quotesLater(String text, int start, int end) {
    for (int i = start + 1; i < end; i++) {
      if (PLAIN_QUOTES.indexOf(text.charAt(i)) >= 0 && !Text.isLetter(Text.charAt(text, i + 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean strayClosing(String text, int start, int end) {
    char last = text.charAt(end - 1);
    int pair = CLOSING.indexOf(last);
    if (pair >= 0) {
      return surplus(text, start, end, pair) < 0;
    } else if (last == '"') {
      return count(text, start, end, '"') % 2 == 1;
    } else if (last == '\'' || last == '’') {
      return !text.substring(start, end).contains(last == '’' ? "‘" : " '");
    }
    return OPENING.indexOf(last) >= 0 || PLAIN_QUOTES.indexOf(last) >= 0;
  }

  /** How many more opening marks of a pair there are than closing ones. */
  private static int surplus(String text, int start, int end, int pair) {
    return count(text, start, end, OPENING.charAt(pair))
        - count(text, start, end, CLOSING.charAt(pair));
  }

  private static int count(String text, int start, int end, char c) {
    int count = 0;
    for (int i = start; i < end; i++) {
      count += text.charAt(i) == c ? 1 : 0;
    }
    return count;
  }
}
