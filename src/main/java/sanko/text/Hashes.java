package sanko.text;

/** The 64-bit hashes that models are keyed by. Changing one invalidates every stored model. */
public final class Hashes {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** Extends a hash by one value; order matters. The high bits are the best mixed. */
  public static long mix(long hash, long value) {
    return (Long.rotateLeft(hash, 29) + value + 1) * GOLDEN;
  }

  public static long mix(long hash, long first, long second) {
    return mix(mix(hash, first), second);
  }

  /** Hashes a word, blind to letter case, accents and character width. */
  public static long folded(CharSequence text, int start, int end) {
    return extend(0, text, start, end);
  }

  /** The hash of a word with more letters added to its end. */
  public static long extend(long word, CharSequence text, int start, int end) {
    long hash = word;
    for (int i = start; i < end; i++) {
      char folded = Chars.fold(text.charAt(i));
      if (folded != Chars.MARK) {
        hash = mix(hash, folded);
      }
    }
    return hash;
  }

  public static long folded(CharSequence word) {
    return folded(word, 0, word.length());
  }
}
