package sanko.crf;

import sanko.model.HashedTable;

/**
 * Finds the rows of features, nearly always with one read and no branch that depends on the data.
 * Each slot holds the commonest feature that hashes to it, and the few others are in a table apart.
 */
final class RowIndex {
  private static final int ROW_BITS = 23;
  private static final int ROW = (1 << ROW_BITS) - 1;
  private static final long CROWDED = 1 << ROW_BITS;
  private static final long KEY = HashedTable.hashOf(-1);

  private final long[] slots;
  private final int shift;
  private final HashedTable crowdedOut;

  /** Common features have low rows. */
  RowIndex(HashedTable rowOfFeature) {
    slots = new long[4 * Integer.highestOneBit(rowOfFeature.size() + 1)];
    shift = Long.numberOfLeadingZeros(slots.length - 1L);
    rowOfFeature.forEach(
        (feature, row) -> {
          long held = slots[slot(feature)];
          long commonest = held == 0 || row < (held & ROW) ? feature | row : held;
          slots[slot(feature)] = commonest | (held == 0 ? 0 : CROWDED);
        });
    crowdedOut = rowOfFeature.filter(feature -> (slots[slot(feature)] & KEY) != feature);
  }

  private int slot(long hash) {
    return (int) (hash >>> shift) & (slots.length - 1);
  }

  /** Sets the row of each of the first hashes, or 0 where it has none. */
  void find(long[] hashes, int count, int[] rows) {
    for (int i = 0; i < count; i++) {
      long entry = slots[slot(hashes[i])];
      long other = -HashedTable.key(entry ^ hashes[i]) >> 63;
      rows[i] = (int) (entry & ~other) & ROW;
      if ((entry & other & CROWDED) != 0) {
        rows[i] = crowdedOut.get(hashes[i]);
      }
    }
  }
}
