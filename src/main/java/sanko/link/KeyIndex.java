package sanko.link;

import java.util.List;
import java.util.function.IntConsumer;

/** Which records of a list hold each key. Immutable, and 9 bytes a key. */
final class KeyIndex {
  private static final int KEYS_PER_BUCKET = 4;

  /**
   * By bucket: a key in the high bits, and the position of a record that holds it in the others.
   */
  private final long[] postings;

  /** Where each bucket starts, and where the last one ends. */
  private final int[] starts;

  private final long positionMask;

  KeyIndex(List<long[]> keysByRecord) {
    positionMask = (Long.highestOneBit(keysByRecord.size() | 1) << 1) - 1;
    postings = new long[keysByRecord.stream().mapToInt(keys -> keys.length).sum()];
    starts = new int[postings.length / KEYS_PER_BUCKET + 2];
    for (long[] keys : keysByRecord) {
      for (long key : keys) {
        starts[bucket(key)]++;
      }
    }
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    for (int position = 0; position < keysByRecord.size(); position++) {
      for (long key : keysByRecord.get(position)) {
        postings[--starts[bucket(key)]] = (key & ~positionMask) | position;
      }
    }
  }

  boolean isEmpty() {
    return postings.length == 0;
  }

  /** Gives the position of each record that holds the key, unless more than the limit do. */
  void forEachHolder(long key, int limit, IntConsumer positions) {
    int start = starts[bucket(key)];
    int end = starts[bucket(key) + 1];
    int holders = 0;
    for (int at = start; at < end && holders <= limit; at++) {
      holders += holds(at, key) ? 1 : 0;
    }
    for (int at = start; at < end && holders <= limit; at++) {
      if (holds(at, key)) {
        positions.accept((int) (postings[at] & positionMask));
      }
    }
  }

  private boolean holds(int at, long key) {
    return ((postings[at] ^ key) & ~positionMask) == 0;
  }

  private int bucket(long key) {
    return (int) (((key >>> Integer.SIZE) * (starts.length - 1)) >>> Integer.SIZE);
  }
}
