package sanko.normalize;

import sanko.text.Chars;

/** Mends words that a line end broke: "ker- nels" is "kernels", "scale- free" is "scale-free". */
final class Hyphens {
  /** After these the hyphen stands for a word left out, as in "pre- and post-war". */
  private static final Keywords CONJUNCTIONS =
      new Keywords("and or to versus vs und oder bis sowie als et ou og och eller en y e");

  private Hyphens() {}

  /** Mends a clean text whose words are of one of the kinds of {@link WordFlags}. */
  static String mend(String text, int kind) {
    int hyphen = text.indexOf('-');
    if (hyphen < 0) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    int copied = 0;
    for (; hyphen >= 0; hyphen = text.indexOf('-', hyphen + 1)) {
      int leftEnd = Text.charAt(text, hyphen - 1) == ' ' ? hyphen - 1 : hyphen;
      int rightStart = Text.charAt(text, hyphen + 1) == ' ' ? hyphen + 2 : hyphen + 1;
      if (leftEnd >= copied && leftEnd > 0 && rightStart < text.length()) {
        out.append(text, copied, leftEnd).append(joint(text, leftEnd, rightStart, kind));
        copied = rightStart;
      }
    }
    return out.append(text, copied, text.length()).toString();
  }

  /** What should stand where a hyphen and its spaces are printed. */
  private static String joint(String text, int leftEnd, int rightStart, int kind) {
    String printed = text.substring(leftEnd, rightStart);
    String left = text.substring(Text.wordStart(text, leftEnd), leftEnd);
    String right = text.substring(rightStart, Text.wordEnd(text, rightStart));
    boolean lineEnd = printed.equals("- ");
    if (left.length() < 2 || right.length() < 2 || !continuesCase(left, right)) {
      boolean touching =
          Chars.isLetterOrDigit(text.charAt(rightStart)) && !CONJUNCTIONS.contains(right);
      return lineEnd && touching ? "-" : printed;
    } else if (lineEnd && CONJUNCTIONS.contains(right) && !isFragment(left, right, kind)) {
      return printed;
    } else if (!lineEnd) {
      return isFragment(left, right, kind) ? "" : printed;
    } else if (WordFlags.is(kind, left + right)) {
      return "";
    }
    boolean chain = Text.charAt(text, leftEnd - left.length() - 1) == '-';
    boolean compound = WordFlags.is(kind, right) && (chain || WordFlags.is(kind, left));
    boolean acronym = Chars.kind(Text.last(left)) != Chars.kind(right.charAt(0));
    return (compound && right.length() > 2) || acronym ? "-" : "";
  }

  private static boolean continuesCase(String left, String right) {
    return Chars.kind(right.charAt(0)) == Chars.LOWER
        || (Text.has(left, Chars.UPPER) && !Text.has(left + right, Chars.LOWER));
  }

  /** Whether the parts make a known word, and are not both words themselves. */
  private static boolean isFragment(String left, String right, int kind) {
    return WordFlags.is(kind, left + right)
        && !(WordFlags.is(kind, left) && WordFlags.is(kind, right));
  }
}
