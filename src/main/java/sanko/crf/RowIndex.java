package sanko.crf;

import sanko.model.HashedTable;

/**
 * Finds the rows of features, nearly always with one read and no branch that depends on the data.
 * Each slot holds the commonest feature that hashes to it, and the few others follow in free slots.
 */
final class RowIndex {
  private static final int ROW_BITS = 23;
  private static final int ROW = (1 << ROW_BITS) - 1;
  private static final long CROWDED = 1 << ROW_BITS;

  private final long[] slots;
  private final int shift;

  /** Common features have low rows. */
  RowIndex(HashedTable rowOfFeature) {
    slots = new long[4 * Integer.highestOneBit(rowOfFeature.size() + 1)];
    shift = Long.numberOfLeadingZeros(slots.length - 1L);
    rowOfFeature.forEach(
        (feature, row) -> {
          long held = slots[home(feature)];
          long commonest = held == 0 || row < (held & ROW) ? feature | row : held;
          slots[home(feature)] = commonest | (held == 0 ? 0 : CROWDED);
        });
    rowOfFeature.forEach((feature, row) -> slots[search(feature)] |= feature | row);
  }

  private int home(long hash) {
    return (int) (hash >>> shift) & (slots.length - 1);
  }

  /** The slot of a hash, or else the first free one. */
  private int search(long hash) {
    int slot = home(hash);
    while (slots[slot] != 0 && HashedTable.key(slots[slot] ^ hash) != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** Sets the row of each of the first hashes, or 0 where it has none. */
  void find(long[] hashes, int count, int[] rows) {
    for (int i = 0; i < count; i++) {
      long entry = slots[home(hashes[i])];
      long other = -HashedTable.key(entry ^ hashes[i]) >> 63;
      rows[i] = (int) (entry & ~other) & ROW;
      if ((entry & other & CROWDED) != 0) {
        rows[i] = (int) slots[search(hashes[i])] & ROW;
      }
    }
  }
}
