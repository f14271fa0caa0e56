package sanko.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.LongSupplier;

/**
 * An immutable map from hashes to values from 1 to 2^24 - 1, in one flat array. Only a hash's high
 * 40 bits are kept, so the words behind a table cannot be read back from it.
 */
public final class HashedTable {
  public static final HashedTable EMPTY = new Builder().build();

  private static final int VALUE_BITS = 24;
  private static final long VALUE_MASK = (1L << VALUE_BITS) - 1;

  private static final long KEY_MASK = -1L >>> VALUE_BITS;

  /** Small tables can afford more empty slots, and so fewer probes. */
  private static final int ROOMY_BELOW = 200_000;

  /** Slots after the last home, for the entries that are pushed beyond it. */
  private static final int OVERHANG = 32;

  /** Key and value in one long, placed in key order at or after the key's home slot. */
  private final long[] slots;

  private final long homes;
  private final int size;

  /** Takes so many entries, in key order. */
  private HashedTable(int size, LongSupplier entries) {
    this.size = size;
    homes = (size < ROOMY_BELOW ? 3L : 2L) * size + 1;
    long[] placed = new long[(int) homes + OVERHANG];
    for (int left = size, free = 0; left > 0; left--) {
      long entry = entries.getAsLong();
      free = Math.max(free, home(entry));
      placed[free++] = entry;
      // A search may read two slots past the last entry.
      if (free + 2 > placed.length) {
        placed = Arrays.copyOf(placed, free + left + 2);
      }
    }
    slots = placed;
  }

  private static HashedTable of(long[] sortedEntries) {
    return new HashedTable(sortedEntries.length, Arrays.stream(sortedEntries).iterator()::nextLong);
  }

  /** The part of a hash that a table tells apart. */
  public static long key(long hash) {
    return hash >>> VALUE_BITS;
  }

  /** A hash that has this {@link #key}. */
  public static long hashOf(long key) {
    return key << VALUE_BITS;
  }

  private int home(long hash) {
    return (int) (((hash >>> 32) * homes) >>> 32);
  }

  /** The value of a hash, or 0. */
  public int get(long hash) {
    long key = key(hash);
    // Two slots at a time and by masks, since a branch on each slot would often be mispredicted.
    for (int slot = home(hash); ; slot += 2) {
      long first = slots[slot];
      long second = slots[slot + 1];
      if (((key(second) - 1) & KEY_MASK) >= ((key - 1) & KEY_MASK)) {
        return (int) ((ifKeyed(first, key) | ifKeyed(second, key)) & VALUE_MASK);
      }
    }
  }

  private static long ifKeyed(long entry, long key) {
    return entry & (((key(entry) ^ key) - 1) >> 63);
  }

  public int size() {
    return size;
  }

  public int largestValue() {
    long largest = 0;
    for (long entry : slots) {
      largest = Math.max(largest, entry & VALUE_MASK);
    }
    return (int) largest;
  }

  /** Gives each value with a hash that has its {@link #key}. */
  public void forEach(BiConsumer<Long, Integer> action) {
    for (long entry : slots) {
      if (entry != 0) {
        action.accept(hashOf(key(entry)), (int) (entry & VALUE_MASK));
      }
    }
  }

  public Builder toBuilder() {
    Builder builder = new Builder();
    forEach(builder::put);
    return builder;
  }

  public ModelWriter write(ModelWriter out) {
    out.number(size);
    long previous = 0;
    for (long entry : slots) {
      if (entry != 0) {
        out.number(key(entry) - previous).number(entry & VALUE_MASK);
        previous = key(entry);
      }
    }
    return out;
  }

  public static HashedTable read(ModelReader in) {
    long[] key = {0};
    return new HashedTable(
        in.count(),
        () -> {
          key[0] += in.number();
          return key[0] << VALUE_BITS | (in.number() & VALUE_MASK);
        });
  }

  /** Collects the entries of a table. */
  public static final class Builder {
    private final Map<Long, Integer> values = new HashMap<>();

    /** Sets a hash's value; 0 removes it. */
    public Builder put(long hash, int value) {
      return merge(hash, value, (old, given) -> given);
    }

    /** Sets a hash's value from its present one, or 0, and the given one. */
    public Builder merge(long hash, int value, IntBinaryOperator combine) {
      int merged = combine.applyAsInt(values.getOrDefault(key(hash), 0), value);
      if (merged >>> VALUE_BITS != 0) {
        throw new IllegalArgumentException("value beyond 24 bits: " + merged);
      }
      values.put(key(hash), merged);
      return this;
    }

    /** Clears in every value the bits that the mask lacks. */
    public Builder mask(int mask) {
      values.replaceAll((key, value) -> value & mask);
      return this;
    }

    public HashedTable build() {
      return of(
          values.entrySet().stream()
              .filter(entry -> entry.getValue() != 0)
              .sorted(Map.Entry.comparingByKey())
              .mapToLong(entry -> entry.getKey() << VALUE_BITS | entry.getValue())
              .toArray());
    }
  }
}
