package sanko.cli.doctor;

import java.util.List;
import java.util.OptionalInt;

/** Recognises from the lengths of texts that something cut them at a limit. */
final class CutText {
  private static final int ROUND = 10_000;
  private static final int CROWD = 3;

  private CutText() {}

  /** The limit: a length that many stop at or just short of, or a round one that a text has. */
  static OptionalInt limit(List<Integer> lengths) {
    int longest = lengths.stream().mapToInt(Integer::intValue).max().orElse(0);
    long crowd = countAt(longest, lengths);
    if (longest >= ROUND && crowd >= CROWD && 20 * crowd >= lengths.size()) {
      return OptionalInt.of(longest);
    }
    return lengths.stream().mapToInt(Integer::intValue).filter(n -> n > 0 && n % ROUND == 0).max();
  }

  /** Trimming and cutting at a word leave a text a little shorter than the limit. */
  static long countAt(int limit, List<Integer> lengths) {
    return lengths.stream().filter(length -> length <= limit && length >= limit - 40).count();
  }
}
