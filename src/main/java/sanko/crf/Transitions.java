package sanko.crf;

import java.util.Arrays;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** The weights of one label following another, and the passes along a sequence that use them. */
final class Transitions {
  /** Sums that are kept in registers together. */
  private static final int BLOCK = 8;

  /** A label with less than this share of a position's mass cannot move a marginal visibly. */
  private static final double NEGLIGIBLE = 1e-9;

  private static final int LABEL_BITS = Integer.numberOfTrailingZeros(Crf.MAX_LABELS);

  private final int labels;
  private final int width;
  private final int[] steps;
  private final double[] forward;
  private final double[] backward;
  private final int[][] rankedSteps;

  /** For two labels, the most by which a step from the second can beat the same from the first. */
  private final int[] mostGained;

  Transitions(int labels, int[] steps) {
    this.labels = labels;
    this.steps = steps;
    width = (labels + BLOCK - 1) / BLOCK * BLOCK;
    forward = new double[labels * width];
    backward = new double[labels * width];
    rankedSteps = new int[labels][labels];
    mostGained = new int[labels * labels];
    for (int from = 0; from < labels; from++) {
      for (int to = 0; to < labels; to++) {
        double factor = Math.exp((double) steps(from, to) / Crf.STEPS);
        forward[from * width + to] = factor;
        backward[to * width + from] = factor;
        rankedSteps[from][to] = ranked(steps(from, to), from);
        for (int leader = 0; leader < labels; leader++) {
          int pair = leader * labels + from;
          mostGained[pair] = Math.max(mostGained[pair], steps(from, to) - steps(leader, to));
        }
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
  void forward(double[] mass, double[] next, int[] scratch) {
    carry(forward, mass, next, scratch);
  }

  /** Carries the mass on one position's labels, which sums to 1, to the position before. */
  void backward(double[] mass, double[] before, int[] scratch) {
    carry(backward, mass, before, scratch);
  }

  private void carry(double[] factors, double[] mass, double[] out, int[] active) {
    int count = 0;
    for (int label = 0; label < labels; label++) {
      active[count] = label;
      count += mass[label] > NEGLIGIBLE ? 1 : 0;
    }
    for (int block = 0; block < width; block += BLOCK) {
      double a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (int i = 0; i < count; i++) {
        double share = mass[active[i]];
        int at = active[i] * width + block;
        h += share * factors[at + 7];
        a += share * factors[at];
        b += share * factors[at + 1];
        c += share * factors[at + 2];
        d += share * factors[at + 3];
        e += share * factors[at + 4];
        f += share * factors[at + 5];
        g += share * factors[at + 6];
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
    int[] best = new int[labels];
    int[] next = new int[labels];
    int leader = 0;
    for (int at = 0; at < scores.length; at += labels) {
      if (at > 0) {
        extend(best, leader, next, cameFrom, at);
      }
      // A score and its label share an int, so that one maximum finds both.
      int top = Integer.MIN_VALUE;
      for (int label = 0; label < labels; label++) {
        best[label] = (next[label] >> LABEL_BITS) + scores[at + label];
        top = Math.max(top, ranked(best[label], label));
      }
      leader = labelOf(top);
    }
    for (int position = path.length - 1, label = leader; position >= 0; position--) {
      path[position] = label;
      label = cameFrom[position * labels + label];
    }
    return path;
  }

  /** Scores are relative to the leader's, and a label too far behind it to catch up is skipped. */
  private void extend(int[] best, int leader, int[] next, byte[] cameFrom, int at) {
    Arrays.fill(next, Integer.MIN_VALUE);
    for (int from = 0; from < labels; from++) {
      int behind = best[from] - best[leader];
      if (behind + mostGained[leader * labels + from] >= 0) {
        int[] row = rankedSteps[from];
        int start = behind << LABEL_BITS;
        for (int to = 0; to < row.length; to++) {
          next[to] = Math.max(next[to], start + row[to]);
        }
      }
    }
    for (int to = 0; to < labels; to++) {
      cameFrom[at + to] = (byte) labelOf(next[to]);
    }
  }

  /** Of equal scores the lowest label ranks highest, as in CRFsuite. */
  private static int ranked(int score, int label) {
    return score << LABEL_BITS | (Crf.MAX_LABELS - 1 - label);
  }

  private static int labelOf(int ranked) {
    return ~ranked & (Crf.MAX_LABELS - 1);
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
