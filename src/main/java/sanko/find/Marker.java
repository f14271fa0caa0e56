package sanko.find;

import org.jspecify.annotations.Nullable;
import sanko.text.Chars;
import sanko.text.Hashes;

/**
 * What may be the number, key or bullet of a list's entry.
 *
 * @param style the same for markers of one list
 * @param number -1 for a key or bullet
 * @param end where the entry's own text starts
 */
record Marker(int style, int number, int start, int end) {
  static final int BARE = ' ';
  static final int KEY = 'k';

  /** "b)" among several works under one number. */
  static final int LETTER = 'a';

  private static final String BULLETS = "•●▪■◦○◆・·*-\uF0B7";
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final int LONGEST_KEY = 40;

  static @Nullable Marker at(String text, int start, int limit) {
    if (start >= limit) {
      return null;
    }
    char first = Chars.fold(text.charAt(start));
    boolean square = first == '[' || first == '〔' || first == '【';
    boolean prefixed = square || first == '(' || first == '注' || first == '*';
    int digits = prefixed ? Lines.skipSpaces(text, start + 1, limit) : start;
    int at = digits;
    int number = 0;
    for (; at < limit && at < digits + 6 && digit(text.charAt(at)) >= 0; at++) {
      number = 10 * number + digit(text.charAt(at));
    }
    if (at > digits && at < digits + 6) {
      return numbered(text, prefixed ? (square ? '[' : first) : 0, number, start, at, limit);
    } else if (square) {
      return keyed(text, start, limit);
    } else if (at + 1 < limit && text.charAt(at) >= 'a' && text.charAt(at) <= 'n') {
      int close = text.charAt(at + 1) == ' ' ? at + 2 : at + 1;
      return close < limit && text.charAt(close) == ')'
          ? new Marker(
              LETTER, text.charAt(at) - 'a' + 1, start, Lines.skipSpaces(text, close + 1, limit))
          : null;
    }
    boolean bullet =
        BULLETS.indexOf(first) >= 0
            && start + 1 < limit
            && (first == '・' || Chars.kind(text.charAt(start + 1)) == Chars.SPACE);
    return bullet ? new Marker(first, -1, start, Lines.skipSpaces(text, start + 1, limit)) : null;
  }

  private static @Nullable Marker numbered(
      String text, int open, int number, int start, int afterDigits, int limit) {
    int at = Lines.skipSpaces(text, afterDigits, limit);
    char next = at < limit ? Chars.fold(text.charAt(at)) : ' ';
    if ("]〕】).".indexOf(next) >= 0) {
      boolean decimal = next == '.' && at + 1 < limit && digit(text.charAt(at + 1)) >= 0;
      int end = at + (at + 1 < limit && next != '.' && text.charAt(at + 1) == '.' ? 2 : 1);
      return decimal
          ? null
          : new Marker(open << 16 | next, number, start, Lines.skipSpaces(text, end, limit));
    } else if (open == '[') {
      return keyed(text, start, limit);
    }
    boolean word =
        at == limit
            || Chars.kind(text.charAt(at)) > Chars.DIGIT
            || Symbol.ofMark(next) == Symbol.QUOTE;
    boolean suffix = at == afterDigits && at < limit && Chars.kind(text.charAt(at)) == Chars.LOWER;
    return word && !suffix && open != '(' ? new Marker(open << 16 | BARE, number, start, at) : null;
  }

  private static @Nullable Marker keyed(String text, int start, int limit) {
    int wordEnd = start + 1;
    while (wordEnd < Math.min(limit, start + LONGEST_KEY)
        && Chars.kind(text.charAt(wordEnd)) > Chars.DIGIT) {
      wordEnd++;
    }
    // "[PubMed]" and "[arXiv:…]" end an entry.
    if (Symbols.cue(Hashes.folded(text, start + 1, wordEnd))
        .in(Symbol.ACCESS.bit | Symbol.VENUE.bit)) {
      return null;
    }
    for (int at = wordEnd; at < Math.min(limit, start + LONGEST_KEY); at++) {
      if (Symbol.ofMark(Chars.fold(text.charAt(at))) == Symbol.CLOSE_SQUARE) {
        return new Marker(KEY, -1, start, Lines.skipSpaces(text, at + 1, limit));
      }
    }
    return null;
  }

  private static int digit(char c) {
    if (Chars.kind(c) == Chars.DIGIT) {
      return Chars.fold(c) - '0';
    }
    return c < '²' ? -1 : SUPERSCRIPTS.indexOf(c);
  }
}
