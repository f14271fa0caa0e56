package sanko.io.pdf;

import sanko.text.Chars;

/**
 * Words that stand close together on one baseline. Lengths are points; y grows down the page.
 *
 * @param order its rank in the order that the page draws its text in
 */
record Fragment(String text, float left, float right, float baseline, float size, int order) {

  float top() {
    return baseline - 0.8f * size;
  }

  boolean crosses(float x) {
    return left < x && x < right;
  }

  /** Superscripts and subscripts count as level with their line. */
  boolean isLevelWith(Fragment other) {
    return Math.abs(baseline - other.baseline) < 0.55f * Math.max(size, other.size);
  }

  Fragment followedBy(Fragment next) {
    Fragment main = next.text.length() > text.length() ? next : this;
    boolean unspaced =
        Chars.isUnspaced(text.charAt(text.length() - 1)) && Chars.isUnspaced(next.text.charAt(0));
    boolean apart = isLevelWith(next) ? Math.abs(next.left - right) > 0.1f * main.size : !unspaced;
    return new Fragment(
        text + (apart ? " " : "") + next.text,
        left,
        Math.max(right, next.right),
        main.baseline,
        main.size,
        order);
  }
}
