package sanko.text;

import java.text.Normalizer;

/** Classifies and folds single characters by table, fast enough to run on every one. */
public final class Chars {
  /** What {@link #fold} makes of an accent or an invisible character: skip it. */
  public static final char MARK = '\u0300';

  public static final int SPACE = 1;
  public static final int SYMBOL = 2;
  public static final int ACCENT = 3;
  public static final int DIGIT = 4;
  public static final int LOWER = 5;
  public static final int UPPER = 6;

  /** A letter of a script without case, such as Hangul or Arabic. */
  public static final int CASELESS = 7;

  public static final int KANJI = 8;
  public static final int HIRAGANA = 9;
  public static final int KATAKANA = 10;

  /** PDF text often has these beside the letter that they belong on. */
  private static final String SPACING_ACCENTS = "´¨ˇ˜ˆ¸˘¯˚˙˝";

  private static final String UNDECOMPOSED = "øłđıßæœςё";
  private static final String UNDECOMPOSED_FOLDED = "oldisaoσе";

  /** Kind and folded form, filled on first use. Threads that race write the same value. */
  private static final int[] TABLE = new int[Character.MAX_VALUE + 1];

  private Chars() {}

  /** One of this class's kinds, from {@link #SPACE} to {@link #KATAKANA}. */
  public static int kind(char c) {
    return entry(c) >>> 16;
  }

  /** The lower-case, unaccented, ordinary-width form. Every dash is '-' and every space ' '. */
  public static char fold(char c) {
    return (char) entry(c);
  }

  public static boolean isLetterOrDigit(char c) {
    return kind(c) >= DIGIT;
  }

  /** Whether the character is of a script that is written without spaces. */
  public static boolean isUnspaced(char c) {
    return kind(c) >= KANJI;
  }

  /** The folded letters and digits alone: what two printings of one title share. */
  public static String letters(String text) {
    StringBuilder letters = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      if (isLetterOrDigit(text.charAt(at))) {
        letters.append(fold(text.charAt(at)));
      }
    }
    return letters.toString();
  }

  private static int entry(char c) {
    int entry = TABLE[c];
    return entry != 0 ? entry : fill(c);
  }

  private static int fill(char c) {
    int kind = classify(c);
    int entry = kind << 16 | folded(c, kind);
    TABLE[c] = entry;
    return entry;
  }

  private static int classify(char c) {
    int type = Character.getType(c);
    if (Character.isSpaceChar(c) || type == Character.CONTROL) {
      return SPACE;
    } else if (type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.FORMAT
        || SPACING_ACCENTS.indexOf(c) >= 0) {
      return ACCENT;
    } else if (type == Character.DECIMAL_DIGIT_NUMBER) {
      return DIGIT;
    } else if (Character.isIdeographic(c) || c == '々' || c == 'ヶ' || Character.isSurrogate(c)) {
      // Beyond the basic plane, references hold little but rare kanji.
      return KANJI;
    } else if (!Character.isLetter(c) && type != Character.LETTER_NUMBER) {
      return SYMBOL;
    } else if (c >= 'ぁ' && c <= 'ゟ') {
      return HIRAGANA;
    } else if ((c >= 'ァ' && c <= 'ヿ') || (c >= 'ｦ' && c <= 'ﾟ')) {
      return KATAKANA;
    }
    return Character.isUpperCase(c) ? UPPER : Character.isLowerCase(c) ? LOWER : CASELESS;
  }

  private static char folded(char c, int kind) {
    if (kind == SPACE) {
      return ' ';
    } else if (kind == ACCENT) {
      return MARK;
    } else if (kind == DIGIT) {
      return (char) ('0' + Character.digit(c, 10));
    } else if (c < 0x80) {
      return Character.toLowerCase(c);
    } else if (Character.getType(c) == Character.DASH_PUNCTUATION || c == '−' || c == '─') {
      return '-';
    }
    // Kana and Hangul would lose their identity with their marks.
    boolean cased = kind == LOWER || kind == UPPER;
    Normalizer.Form form = cased ? Normalizer.Form.NFKD : Normalizer.Form.NFKC;
    char base = Character.toLowerCase(Normalizer.normalize(String.valueOf(c), form).charAt(0));
    int special = UNDECOMPOSED.indexOf(base);
    return special >= 0 ? UNDECOMPOSED_FOLDED.charAt(special) : base;
  }
}
