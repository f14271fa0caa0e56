package sanko.train.lexicon;

import java.util.Map;
import java.util.TreeMap;

/** Counts values, and names the commonest. Ties go to the smaller value, so builds repeat. */
final class Votes<T extends Comparable<T>> {
  private final Map<T, Integer> counts = new TreeMap<>();
  private int total;

  static <T extends Comparable<T>> void add(
      Map<String, Votes<T>> tallies, String key, T value, int count) {
    Votes<T> tally = tallies.computeIfAbsent(key, unused -> new Votes<>());
    tally.counts.merge(value, count, Integer::sum);
    tally.total += count;
  }

  Map<T, Integer> counts() {
    return counts;
  }

  int count(T value) {
    return counts.getOrDefault(value, 0);
  }

  int total() {
    return total;
  }

  T commonest() {
    return counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
  }
}
