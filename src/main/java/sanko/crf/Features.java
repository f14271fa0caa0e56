package sanko.crf;

import java.util.Arrays;
import sanko.text.Hashes;

/**
 * The hashed features of one sequence, for training and decoding alike. Add some features, then say
 * which positions they {@link #applyTo}: those that a span shares are looked up only once.
 */
public final class Features {
  private final int positions;
  long[] hashes;
  int size;

  /** For each group of features: its end in {@link #hashes}, first position and end position. */
  int[] groups;

  int groupsSize;

  public Features(int positions) {
    this(positions, 16);
  }

  /** Reserves room for about this many features a position. */
  public Features(int positions, int expected) {
    this.positions = positions;
    hashes = new long[64 + expected * positions];
    groups = new int[3 * (4 + positions + positions * (expected / 20))];
  }

  public int positions() {
    return positions;
  }

  /** Adds a feature; the template is any number that tells it from other kinds of feature. */
  public void add(int template, long value) {
    if (size == hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * size);
    }
    hashes[size++] = Hashes.mix(Hashes.mix(0, template), value);
  }

  public void add(int template, long first, long second) {
    add(template, Hashes.mix(0, first, second));
  }

  public void add(int template, long first, long second, long third) {
    add(template, Hashes.mix(0, first, second), third);
  }

  /** Gives the features added since the last call to one position. */
  public void applyTo(int position) {
    applyTo(position, position + 1);
  }

  /** Gives the features added since the last call to each position from start up to end. */
  public void applyTo(int start, int end) {
    if (groupsSize == groups.length) {
      groups = Arrays.copyOf(groups, 2 * groupsSize);
    }
    groups[groupsSize++] = size;
    groups[groupsSize++] = start;
    groups[groupsSize++] = end;
  }

  /** Each position's feature hashes. */
  public long[][] byPosition() {
    int[] counts = new int[positions];
    long[][] all = new long[positions][0];
    for (int group = 0, from = 0; group < groupsSize; from = groups[group], group += 3) {
      int length = groups[group] - from;
      for (int position = groups[group + 1]; position < groups[group + 2]; position++) {
        all[position] = Arrays.copyOf(all[position], counts[position] + length);
        System.arraycopy(hashes, from, all[position], counts[position], length);
        counts[position] += length;
      }
    }
    return all;
  }
}
