package sanko.parse;

import sanko.text.Chars;
import sanko.text.Tokens;

/** A token's script, capitals and length as one number, whose high bits are a coarser class. */
final class Shape {
  static final int EDGE = 0;
  static final int LOWER = 1;
  static final int INITIALS = 2;
  static final int CAPITALISED = 3;
  static final int CAPITALS = 4;
  static final int NUMBER = 5;
  static final int YEAR = 6;
  static final int KANJI = 7;
  static final int KANA = 8;
  static final int CASELESS = 9;
  static final int LINK = 10;

  private static final int DETAIL_BITS = 4;
  private static final int ROMAN = 15;
  private static final int INNER_CAPITAL = 14;
  private static final int LEADING_ZERO = 13;
  private static final String KANJI_NUMERALS = "〇一二三四五六七八九十百千";
  private static final String AROUND_NUMERALS = "第年月日巻号頁輯元昭和平成令大正明治";

  private Shape() {}

  static int coarse(int shape) {
    return shape >>> DETAIL_BITS;
  }

  static boolean isNumeric(int shape) {
    return coarse(shape) == NUMBER || coarse(shape) == YEAR;
  }

  static boolean isRoman(int shape) {
    return (shape & ((1 << DETAIL_BITS) - 1)) == ROMAN;
  }

  /** The value of a token of digits, capped at a billion; -1 for any other token. */
  static int value(Tokens tokens, int token) {
    if (tokens.kind(token) != Chars.DIGIT) {
      return -1;
    }
    long value = 0;
    for (int i = tokens.start(token); i < tokens.end(token); i++) {
      value = Math.min(1_000_000_000, 10 * value + Chars.fold(tokens.text().charAt(i)) - '0');
    }
    return (int) value;
  }

  static int of(Tokens tokens, int token, int value) {
    String text = tokens.text();
    int start = tokens.start(token);
    int length = tokens.length(token);
    return switch (tokens.kind(token)) {
      case Chars.DIGIT -> number(length, value, Chars.fold(text.charAt(start)) == '0');
      case Chars.LOWER, Chars.UPPER -> word(text, start, start + length);
      case Chars.KANJI -> kanji(text, start, start + length);
      case Chars.HIRAGANA -> shape(KANA, Math.min(length, 3));
      case Chars.KATAKANA -> shape(KANA, length < 5 ? 4 : 5);
      case Tokens.URL -> shape(LINK, 0);
      case Tokens.DOI -> shape(LINK, 1);
      default -> shape(CASELESS, Math.min(length, 4));
    };
  }

  private static int shape(int coarse, int detail) {
    return coarse << DETAIL_BITS | detail;
  }

  private static int number(int length, int value, boolean leadingZero) {
    if (length == 4 && value >= 1450 && value <= 2040) {
      return shape(YEAR, value < 1800 ? 0 : value < 1930 ? 1 : 2);
    } else if (leadingZero && length > 1) {
      return shape(NUMBER, length <= 3 ? LEADING_ZERO : LEADING_ZERO - 1);
    }
    return shape(NUMBER, value <= 12 ? 0 : value <= 31 ? 1 : Math.min(length, 8));
  }

  private static int word(String text, int start, int end) {
    int capitals = 0;
    int letters = 0;
    boolean roman = true;
    for (int i = start; i < end; i++) {
      int kind = Chars.kind(text.charAt(i));
      char c = Chars.fold(text.charAt(i));
      capitals += kind == Chars.UPPER ? 1 : 0;
      letters += kind == Chars.ACCENT ? 0 : 1;
      roman &= c == 'i' || c == 'v' || c == 'x' || c == 'l' || c == 'c';
    }
    int size = letters <= 4 ? letters : letters <= 7 ? 5 : letters <= 11 ? 6 : 7;
    boolean numeral = roman && letters > 1 && !text.regionMatches(true, start, "civil", 0, 5);
    if (capitals == 0) {
      return shape(LOWER, numeral ? ROMAN : size);
    } else if (capitals == letters) {
      return shape(letters <= 3 ? INITIALS : CAPITALS, numeral ? ROMAN : size);
    }
    boolean plain = capitals == 1 && Chars.kind(text.charAt(start)) == Chars.UPPER;
    return shape(CAPITALISED, plain ? size : INNER_CAPITAL);
  }

  private static int kanji(String text, int start, int end) {
    boolean numeral = false;
    for (int i = start; i < end; i++) {
      if (KANJI_NUMERALS.indexOf(text.charAt(i)) >= 0) {
        numeral = true;
      } else if (AROUND_NUMERALS.indexOf(text.charAt(i)) < 0) {
        return shape(KANJI, Math.min(end - start, 7));
      }
    }
    if (!numeral) {
      return shape(KANJI, Math.min(end - start, 7));
    }
    return text.charAt(end - 1) == '年' ? shape(YEAR, 3) : shape(NUMBER, 9);
  }
}
