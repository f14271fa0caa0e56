package sanko.solr.index;

import java.util.function.LongConsumer;
import java.util.stream.Stream;
import sanko.text.Chars;
import sanko.text.Hashes;

/** Hashes of text that are blind to case, accents, width and punctuation. Low bits are mixed. */
public final class WordHashes {
  private static final long[] STOP_WORDS =
      Stream.of("of", "the", "and", "in", "a", "for", "to", "on", "with", "by")
          .mapToLong(WordHashes::hash)
          .toArray();

  private WordHashes() {}

  /** Of all letters and digits; 0 where there are none. */
  public static long hash(String text) {
    return hash(text, 0, text.length());
  }

  private static long hash(String text, int start, int end) {
    long hash = 0;
    for (int i = start; i < end; i++) {
      hash = extend(hash, text.charAt(i));
    }
    return hash >>> Byte.SIZE;
  }

  private static long extend(long hash, char c) {
    return Chars.isLetterOrDigit(c) ? Hashes.mix(hash, Chars.fold(c)) : hash;
  }

  /** Of each word but the commonest, and of each pair of characters where words have no spaces. */
  public static void forEach(String text, LongConsumer words) {
    int start = 0;
    while (start < text.length()) {
      if (!Chars.isLetterOrDigit(text.charAt(start))) {
        start++;
        continue;
      }
      boolean unspaced = Chars.isUnspaced(text.charAt(start));
      int end = start;
      long word = 0;
      for (; end < text.length() && continues(text.charAt(end), unspaced); end++) {
        word = extend(word, text.charAt(end));
      }
      if (unspaced && end - start > 2) {
        for (int i = start; i + 2 <= end; i++) {
          words.accept(hash(text, i, i + 2));
        }
      } else {
        acceptUnlessCommon(word >>> Byte.SIZE, words);
      }
      start = end;
    }
  }

  private static boolean continues(char c, boolean unspaced) {
    return Chars.kind(c) == Chars.ACCENT
        || (Chars.isLetterOrDigit(c) && Chars.isUnspaced(c) == unspaced);
  }

  private static void acceptUnlessCommon(long word, LongConsumer words) {
    for (long common : STOP_WORDS) {
      if (word == common) {
        return;
      }
    }
    words.accept(word);
  }
}
