package sanko.crf;

import java.util.Arrays;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** The weights of one label following another, and the passes along a sequence that use them. */
final class Transitions {
  /** Sums that are kept in registers together. */
  private static final int BLOCK = 8;

  /** A label with less than this share of a position's mass cannot move a marginal visibly. */
  private static final double NEGLIGIBLE = 1e-10;

  private final int labels;
  private final int width;
  private final int[] steps;
  private final double[] forward;
  private final double[] backward;

  Transitions(int labels, int[] steps) {
    this.labels = labels;
    this.steps = steps;
    width = (labels + BLOCK - 1) / BLOCK * BLOCK;
    forward = new double[labels * width];
    backward = new double[labels * width];
    for (int from = 0; from < labels; from++) {
      for (int to = 0; to < labels; to++) {
        double factor = Math.exp((double) steps(from, to) / Crf.STEPS);
        forward[from * width + to] = factor;
        backward[to * width + from] = factor;
      }
    }
  }

  /** The length of the vectors that {@link #forward} and {@link #backward} fill. */
  int width() {
    return width;
  }

  int steps(int from, int to) {
    return steps[from * labels + to];
  }

  /** Carries the mass on one position's labels, which sums to 1, to the next position. */
  void forward(double[] mass, int offset, double[] next, int[] scratch) {
    carry(forward, mass, offset, next, scratch);
  }

  /** Carries the mass on one position's labels, which sums to 1, to the position before. */
  void backward(double[] mass, int offset, double[] before, int[] scratch) {
    carry(backward, mass, offset, before, scratch);
  }

  private void carry(double[] factors, double[] mass, int offset, double[] out, int[] active) {
    int count = 0;
    for (int label = 0; label < labels; label++) {
      active[count] = label;
      count += mass[offset + label] > NEGLIGIBLE ? 1 : 0;
    }
    for (int block = 0; block < width; block += BLOCK) {
      double a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (int i = 0; i < count; i++) {
        double share = mass[offset + active[i]];
        int at = active[i] * width + block;
        a += share * factors[at];
        b += share * factors[at + 1];
        c += share * factors[at + 2];
        d += share * factors[at + 3];
        e += share * factors[at + 4];
        f += share * factors[at + 5];
        g += share * factors[at + 6];
        h += share * factors[at + 7];
      }
      out[block] = a;
      out[block + 1] = b;
      out[block + 2] = c;
      out[block + 3] = d;
      out[block + 4] = e;
      out[block + 5] = f;
      out[block + 6] = g;
      out[block + 7] = h;
    }
  }

  /** The labels with the largest sum of state scores and transition weights. */
  int[] viterbi(int[] scores) {
    int[] path = new int[scores.length / labels];
    byte[] cameFrom = new byte[scores.length];
    long[] best = new long[labels];
    long[] next = new long[labels];
    for (int position = 0; position < path.length; position++) {
      Arrays.fill(next, position == 0 ? 0 : Long.MIN_VALUE);
      for (int from = 0; position > 0 && from < labels; from++) {
        for (int to = 0; to < labels; to++) {
          long score = best[from] + steps(from, to);
          if (score > next[to]) {
            next[to] = score;
            cameFrom[position * labels + to] = (byte) from;
          }
        }
      }
      for (int label = 0; label < labels; label++) {
        best[label] = next[label] + scores[position * labels + label];
      }
    }
    int label = 0;
    for (int other = 1; other < labels; other++) {
      label = best[other] > best[label] ? other : label;
    }
    for (int position = path.length - 1; position >= 0; position--) {
      path[position] = label;
      label = cameFrom[position * labels + label];
    }
    return path;
  }

  void write(ModelWriter out) {
    for (int weight : steps) {
      out.signed(weight);
    }
  }

  static Transitions read(int labels, ModelReader in) {
    int[] steps = new int[labels * labels];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = in.signed();
      ModelReader.require(steps[i] == (short) steps[i]);
    }
    return new Transitions(labels, steps);
  }
}
