package sanko.normalize;

import sanko.text.Chars;

/** Rewrites the numbers of any script in ASCII digits. */
final class Numerals {
  private static final String DIGITS = "〇一二三四五六七八九";
  private static final String POWERS = "十百千";

  private Numerals() {}

  /** Cleans a field of numbers: ASCII digits and punctuation, and one kind of dash. */
  static String clean(String printed) {
    String text = Text.clean(printed);
    StringBuilder out = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (c < 0x80) {
        out.append(c == '~' ? '-' : c);
        at++;
      } else if (isKanjiNumeral(c)) {
        at = appendKanji(text, at, out);
      } else {
        boolean dash = c == '〜' || c == '～' || (c == 'ー' && Text.isDigit(Text.last(out)));
        boolean letter = Text.isLetter(c) || c == '№';
        out.append(dash ? '-' : letter ? c : Chars.fold(c));
        at++;
      }
    }
    return out.toString();
  }

  private static boolean isKanjiNumeral(char c) {
    return DIGITS.indexOf(c) >= 0 || POWERS.indexOf(c) >= 0 || c == '○' || c == '零';
  }

  /** Reads both 一九七九, digit by digit, and 五十四, by powers of ten. Returns the end. */
  private static int appendKanji(String text, int start, StringBuilder out) {
    long total = 0;
    long pending = 0;
    int at = start;
    for (; at < text.length() && at < start + 12 && isKanjiNumeral(text.charAt(at)); at++) {
      int power = POWERS.indexOf(text.charAt(at));
      if (power >= 0) {
        total += Math.max(pending, 1) * (power == 0 ? 10 : power == 1 ? 100 : 1000);
        pending = 0;
      } else {
        pending = 10 * pending + Math.max(DIGITS.indexOf(text.charAt(at)), 0);
      }
    }
    out.append(total + pending);
    return at;
  }
}
