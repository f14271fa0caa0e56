package sanko.crf;

/**
 * Packs one 16-bit score for each label into a few longs, so that one operation serves four labels
 * on any JVM, with no vector flag. Packed scores add and subtract as plain longs. Two scores that
 * are compared must be less than 2^15 steps apart.
 */
final class Lanes {
  private static final int PER_WORD = Long.SIZE / Short.SIZE;
  private static final long ONES = 0x0001_0001_0001_0001L;

  /** Adding this undoes what negative lanes borrowed, and sets the top bit of the others. */
  private static final long SIGNS = ONES << 15;

  final int labels;

  /** How many longs hold the scores of all labels. */
  final int words;

  /** A label's place is its lane's first bit plus its word; sets of labels have a bit a place. */
  private final int[] placeOf;

  private final int[] labelAt = new int[Long.SIZE + 1];
  private final long everyLabel;

  /** Spare lanes repeat their word's first label, so that they never hold a maximum alone. */
  private final long[] unitOf;

  Lanes(int labels) {
    this.labels = labels;
    words = (labels + PER_WORD - 1) / PER_WORD;
    placeOf = new int[labels];
    unitOf = new long[labels];
    long places = 0;
    for (int label = 0; label < words * PER_WORD; label++) {
      int lane = label / words * Short.SIZE;
      unitOf[label < labels ? label : label % words] += 1L << lane;
      if (label < labels) {
        placeOf[label] = lane + label % words;
        labelAt[placeOf[label]] = label;
        places |= 1L << placeOf[label];
      }
    }
    everyLabel = places;
  }

  int get(long[] packed, int at, int label) {
    int place = placeOf[label];
    return lane(packed[at + (place & 15)], place & ~15);
  }

  void add(long[] packed, int at, int label, int steps) {
    packed[at + (placeOf[label] & 15)] += steps * unitOf[label];
  }

  /** The labels whose score plus offset reaches the floor, as a set for {@link #first}. */
  long atLeast(int floor, long[] packed, int at, long[] offsets, int offsetsAt) {
    long bias = SIGNS - everywhere(floor);
    long set = 0;
    for (int word = 0; word < words; word++) {
      set = set >>> 1 | ((packed[at + word] + offsets[offsetsAt + word] + bias) & SIGNS);
    }
    return (set >>> (Short.SIZE - words)) & everyLabel;
  }

  /** The lowest label of a set; {@code set &= set - 1} removes it. */
  int first(long set) {
    return labelAt[Long.numberOfTrailingZeros(set)];
  }

  static long everywhere(int steps) {
    return steps * ONES;
  }

  /** Lane by lane. */
  static long max(long first, long second) {
    long lead = first - second + SIGNS;
    long ahead = lead & SIGNS;
    return second + (lead & (ahead - (ahead >>> 15)));
  }

  static int largest(long word) {
    return Math.max(
        Math.max(lane(word, 0), lane(word, 16)), Math.max(lane(word, 32), lane(word, 48)));
  }

  private static int lane(long word, int shift) {
    return (char) ((word + SIGNS) >>> shift) - 0x8000;
  }
}
