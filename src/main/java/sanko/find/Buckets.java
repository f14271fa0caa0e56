package sanko.find;

/** Coarse classes of numbers, as features take them. */
final class Buckets {
  private Buckets() {}

  /** 0, 1, 2-3, 4-7 and so on. */
  static int doubling(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  /** 0, 1, 2, 3, 4-5, 6-7, 8-11 and so on: two classes for each doubling. */
  static int fine(int value) {
    int bits = doubling(value);
    return value < 4 ? value : 2 * bits - 2 + (value >> (bits - 2) & 1);
  }

  /** A share in steps of 1 / steps, rounded up so that none stays apart from few; -1 of nothing. */
  static int share(int part, int whole, int steps) {
    return whole <= 0 ? -1 : (int) Math.min(2L * steps, ((long) part * steps + whole - 1) / whole);
  }

  static int flag(boolean set) {
    return set ? 1 : 0;
  }
}
