package sanko.normalize;

import java.util.Arrays;
import sanko.text.Chars;
import sanko.text.Hashes;

/** A small set of words, matched blind to letter case, accents and character width. */
final class Keywords {
  private final long[] hashes;

  /** A bit for each word's top hash bits, which turns most other words away at once. */
  private final long[] sieve = new long[16];

  /** Takes words with one space between them. */
  Keywords(String words) {
    String[] each = words.split(" ", -1);
    hashes = new long[each.length];
    for (int i = 0; i < each.length; i++) {
      hashes[i] = Hashes.folded(each[i]);
      sieve[(int) (hashes[i] >>> 60)] |= 1L << (hashes[i] >>> 54);
    }
    Arrays.sort(hashes);
  }

  boolean contains(long hash) {
    return (sieve[(int) (hash >>> 60)] >>> (hash >>> 54) & 1) != 0
        && Arrays.binarySearch(hashes, hash) >= 0;
  }

  boolean contains(String word) {
    return contains(Hashes.folded(word));
  }

  /** Whether any run of letters in the text is one of the words. */
  boolean occurIn(String text) {
    for (int at = 0; at < text.length(); at++) {
      int end = Text.wordEnd(text, at);
      if (end > at && contains(Hashes.folded(text, at, end))) {
        return true;
      }
      at = end;
    }
    return false;
  }

  /** Whether the nearest word before a position, with no digit between, is one of the words. */
  boolean precede(String text, int position) {
    int end = position;
    while (end > 0 && !Chars.isLetterOrDigit(text.charAt(end - 1))) {
      end--;
    }
    return contains(Hashes.folded(text, Text.wordStart(text, end), end));
  }
}
