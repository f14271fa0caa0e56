package sanko.parse;

import sanko.text.Chars;
import sanko.text.Hashes;

/** Describes the punctuation and spaces between two tokens. */
final class Gap {
  static final int PERIOD = 1;
  static final int COMMA = 1 << 1;
  static final int COLON = 1 << 2;
  static final int SEMICOLON = 1 << 3;
  static final int OPEN = 1 << 4;
  static final int CLOSE = 1 << 5;
  static final int QUOTE = 1 << 6;
  static final int QUESTION = 1 << 7;
  static final int DASH = 1 << 8;
  static final int HYPHEN = 1 << 9;
  static final int SLASH = 1 << 10;
  static final int AMPERSAND = 1 << 11;
  static final int APOSTROPHE = 1 << 12;
  static final int OTHER = 1 << 13;
  static final int SQUARE = 1 << 14;
  static final int EDGE = 1 << 15;

  /** The marks that end a chunk. */
  static final int BREAKS =
      PERIOD | COMMA | COLON | SEMICOLON | OPEN | CLOSE | QUOTE | QUESTION | DASH | EDGE;

  private static final int LONGEST_PRINT = 5;

  private Gap() {}

  /** The kinds of mark in a gap, in any order and spacing. */
  static int marks(String text, int start, int end) {
    int marks = start == 0 || end == text.length() ? EDGE : 0;
    for (int i = start; i < end; i++) {
      marks |=
          switch (Chars.fold(text.charAt(i))) {
            case ' ', Chars.MARK -> 0;
            case '.', '。' -> PERIOD;
            case ',', '、' -> COMMA;
            case ':' -> COLON;
            case ';' -> SEMICOLON;
            case '(' -> OPEN;
            case ')' -> CLOSE;
            case '[', '【', '〔', '<', '〈', '⟨' -> OPEN | SQUARE;
            case ']', '】', '〕', '>', '〉', '⟩' -> CLOSE | SQUARE;
            case '"', '“', '”', '„', '‟', '«', '»', '「', '」', '『', '』', '《', '》' -> QUOTE;
            case '\'', '‘', '’', '`', '‚', '‹', '›' -> end - start == 1 ? APOSTROPHE : QUOTE;
            case '?', '!' -> QUESTION;
            case '-', '~', '〜' -> i > start && text.charAt(i - 1) == ' ' ? DASH : HYPHEN;
            case '/' -> i > start && text.charAt(i - 1) == '/' ? DASH | SLASH : SLASH;
            case '&', '・', '·' -> AMPERSAND;
            default -> OTHER;
          };
    }
    return marks;
  }

  /** A hash of the gap as printed, with repeats dropped. */
  static long print(String text, int start, int end) {
    long hash = start == 0 ? 1 : end == text.length() ? 2 : 0;
    char previous = 0;
    for (int i = start, kept = 0; i < end && kept < LONGEST_PRINT; i++) {
      char c = Chars.fold(text.charAt(i));
      if (c != previous) {
        hash = Hashes.mix(hash, c);
        kept++;
      }
      previous = c;
    }
    return hash;
  }
}
