package sanko.normalize;

import java.text.Normalizer;
import sanko.text.Chars;

/** Repairs what typesetting and PDF extraction do to characters, and scans the result. */
final class Text {
  private static final String SPACING_ACCENTS = "´¨ˇ˜ˆ¸˘˚˙˝";
  private static final String COMBINING_ACCENTS =
      "\u0301\u0308\u030C\u0303\u0302\u0327\u0306\u030A\u0307\u030B";

  /** The letters that each of those accents is found on. */
  private static final String[] ACCENTED = {
    "aeiıouycnsz", "aeiıouy", "cerszn", "ano", "aeiıou", "cs", "ga", "au", "ze", "ou"
  };

  private Text() {}

  /**
   * Single spaces, ordinary widths for letters and digits, no ligatures or invisible characters,
   * and accents on their letters.
   */
  static String clean(String text) {
    if (isClean(text)) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    boolean compose = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int kind = Chars.kind(c);
      if (kind == Chars.SPACE) {
        out.append(out.isEmpty() || last(out) == ' ' ? "" : " ");
      } else if (c == '\u00AD') {
        i += i + 1 < text.length() && text.charAt(i + 1) == ' ' ? 1 : 0;
      } else if (kind == Chars.ACCENT) {
        i = appendAccent(text, i, out);
        compose = true;
      } else if (c == '‐' || c == '‑') {
        out.append('-');
      } else if ((c >= 'ﬀ' && c <= 'ﬆ') || (c >= '０' && c <= 'ﾟ' && kind >= Chars.DIGIT)) {
        out.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
        compose |= kind == Chars.KATAKANA;
      } else {
        out.append(c);
      }
    }
    return (compose ? Normalizer.normalize(out, Normalizer.Form.NFC) : out.toString()).strip();
  }

  private static boolean isClean(String text) {
    char previous = ' ';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || (c == ' ' && previous == ' ')) {
        return false;
      }
      previous = c;
    }
    return previous != ' ';
  }

  /** TeX prints an accent before its letter, other programs after. Returns the last index used. */
  private static int appendAccent(String text, int at, StringBuilder out) {
    char accent = text.charAt(at);
    int spacing = SPACING_ACCENTS.indexOf(accent);
    if (spacing < 0) {
      boolean joiner = accent == '\u200C' || accent == '\u200D';
      out.append(Character.getType(accent) != Character.FORMAT || joiner ? accent : "");
      return at;
    }
    char next = charAt(text, at + 1);
    if (ACCENTED[spacing].indexOf(Character.toLowerCase(next)) >= 0) {
      out.append(next == 'ı' ? 'i' : next).append(COMBINING_ACCENTS.charAt(spacing));
      return at + 1;
    }
    boolean onLast = ACCENTED[spacing].indexOf(Character.toLowerCase(last(out))) >= 0;
    out.append(onLast ? COMBINING_ACCENTS.charAt(spacing) : accent);
    return at;
  }

  /** Drops the spaces that PDF text has before a full stop, a comma or a closing bracket. */
  static String closeUp(String text) {
    if (!text.contains(" .") && !text.contains(" ,") && !text.contains(" )")) {
      return text;
    }
    return text.replace(" . ", ". ")
        .replace(" .", ". ")
        .replace(" , ", ", ")
        .replace(" ,", ", ")
        .replace(" )", ")")
        .strip();
  }

  /** The character at an index, or a space beyond either end. */
  static char charAt(CharSequence text, int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
  }

  static char last(CharSequence text) {
    return charAt(text, text.length() - 1);
  }

  static boolean isLetter(char c) {
    return Chars.kind(c) > Chars.DIGIT;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isNumber(String text) {
    return !text.isEmpty() && digitsEnd(text, 0) == text.length();
  }

  static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The end of the run of letters that starts at an index. */
  static int wordEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isLetter(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The start of the run of letters that ends at an index. */
  static int wordStart(CharSequence text, int end) {
    int start = end;
    while (start > 0 && isLetter(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  /** Whether any character is of one of {@link Chars}' kinds. */
  static boolean has(String text, int kind) {
    for (int i = 0; i < text.length(); i++) {
      if (Chars.kind(text.charAt(i)) == kind) {
        return true;
      }
    }
    return false;
  }

  static boolean hasLetterOrDigit(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (Chars.isLetterOrDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text contains any of the phrases, as it must be asked of text without spaces. */
  static boolean containsAny(String text, String... phrases) {
    for (String phrase : phrases) {
      if (text.contains(phrase)) {
        return true;
      }
    }
    return false;
  }

  /** Lower case, and Latin letters without accents. Other scripts keep their marks. */
  static String fold(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = Character.toLowerCase(text.charAt(i));
      switch (c) {
        case 'ß' -> folded.append("ss");
        case 'æ' -> folded.append("ae");
        case 'œ' -> folded.append("oe");
        case '’', '‘', '`', '´', 'ʼ' -> folded.append('\'');
        default -> folded.append(c < 'ɐ' || (c >= 'Ḁ' && c <= 'ỿ') ? foldLatin(c) : c);
      }
    }
    return folded.toString();
  }

  private static char foldLatin(char c) {
    return isLetter(c) ? Chars.fold(c) : c;
  }
}
