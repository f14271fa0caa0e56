package sanko.crf;

import java.util.Arrays;

/** The transition weights as factors of probability, for one direction along a sequence. */
final class Factors {
  /** Sums that are kept in registers together. */
  private static final int BLOCK = 4;

  private static final int STEP_BITS = Integer.numberOfTrailingZeros(Crf.STEPS);
  private static final double[] EXP_OF_UNITS = new double[(1 << Short.SIZE) / Crf.STEPS];
  private static final double[] EXP_OF_STEPS = new double[Crf.STEPS];

  static {
    for (int i = 0; i < EXP_OF_UNITS.length; i++) {
      EXP_OF_UNITS[i] = Math.exp(-i);
    }
    for (int i = 0; i < EXP_OF_STEPS.length; i++) {
      EXP_OF_STEPS[i] = Math.exp((double) -i / Crf.STEPS);
    }
  }

  private final int labels;
  private final int width;
  private final double[] factors;

  /**
   * The weight from one label to another is at {@code steps[from * fromStride + to * toStride]}.
   */
  Factors(int labels, int[] steps, int fromStride, int toStride) {
    this.labels = labels;
    width = (labels + BLOCK - 1) / BLOCK * BLOCK;
    factors = new double[labels * width];
    for (int from = 0; from < labels; from++) {
      for (int to = 0; to < labels; to++) {
        factors[from * width + to] =
            Math.exp((double) steps[from * fromStride + to * toStride] / Crf.STEPS);
      }
    }
  }

  /** The factor of a score that is so many steps behind another, by table. */
  static double ofLoss(int steps) {
    return EXP_OF_UNITS[(char) steps >>> STEP_BITS] * EXP_OF_STEPS[steps & (Crf.STEPS - 1)];
  }

  /** What an end of a sequence carries, in an array that {@link #carry} can fill. */
  double[] ones() {
    double[] ones = new double[width];
    Arrays.fill(ones, 1);
    return ones;
  }

  /** Carries the mass on one position's labels to its neighbour's. */
  void carry(double[] mass, double[] neighbour) {
    for (int block = 0; block < width; block += BLOCK) {
      double a = 0, b = 0, c = 0, d = 0;
      for (int label = 0, at = block; label < labels; label++, at += width) {
        d += mass[label] * factors[at + 3];
        a += mass[label] * factors[at];
        b += mass[label] * factors[at + 1];
        c += mass[label] * factors[at + 2];
      }
      neighbour[block] = a;
      neighbour[block + 1] = b;
      neighbour[block + 2] = c;
      neighbour[block + 3] = d;
    }
  }
}
