package sanko.crf;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sanko.text.Hashes;

/**
 * The hashed features of one sequence, for training and decoding alike. Add some features, then say
 * which positions they {@link #applyTo}: those that a span shares are looked up only once.
 */
public final class Features {
  /** How many features may be added before the next {@link #applyTo} or {@link #reserve}. */
  private static final int ROOM = 96;

  private static final int BATCH = 256;

  private final int positions;

  /** Takes the features each time that the buffer is full; null where they are all kept. */
  private final @Nullable Consumer<Features> consumer;

  long[] hashes = new long[BATCH + ROOM];
  int size;

  /** For each group of features: its end in {@link #hashes}, first position and end position. */
  int[] groups = new int[3 * 32];

  int groupsSize;
  private int[] scratch = {};

  public Features(int positions) {
    this(positions, null);
  }

  Features(int positions, @Nullable Consumer<Features> consumer) {
    this.positions = positions;
    this.consumer = consumer;
  }

  public int positions() {
    return positions;
  }

  /** Makes room for a group with more than the usual number of features. */
  public void reserve(int features) {
    if (size + features + ROOM > hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * (size + features + ROOM));
    }
  }

  /** Adds a feature; the template is any number that tells it from other kinds of feature. */
  public void add(int template, long value) {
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
    groups[groupsSize++] = size;
    groups[groupsSize++] = start;
    groups[groupsSize++] = end;
    if (size + ROOM > hashes.length || groupsSize == groups.length) {
      makeRoom();
    }
  }

  /** Room is made between groups, since a check in each {@link #add} would double its cost. */
  private void makeRoom() {
    if (consumer != null) {
      consumer.accept(this);
      size = 0;
      groupsSize = 0;
    } else if (groupsSize == groups.length) {
      groups = Arrays.copyOf(groups, 2 * groupsSize);
    }
    reserve(0);
  }

  /** A buffer with a place for each feature. */
  int[] scratch() {
    if (scratch.length <= size) {
      scratch = new int[hashes.length + 1];
    }
    return scratch;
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
