package sanko.crf;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scaled forward-backward over one sequence, with no logarithm or exponential in its loops. */
final class Lattice {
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
  private final int[] scores;
  private final Transitions transitions;
  private final double[] mass;
  private final double[] carried;
  private final int[] scratch;
  private final double logPartition;

  /** Worked out on first use, since most callers need only the best labelling's probability. */
  private double @Nullable [] marginals;

  Lattice(int labels, int[] scores, Transitions transitions) {
    this.labels = labels;
    this.scores = scores;
    this.transitions = transitions;
    mass = new double[labels];
    carried = new double[transitions.width()];
    scratch = new int[labels];
    logPartition = forward(null);
  }

  Labelling labelling() {
    return new Labelling(this, transitions.viterbi(scores));
  }

  List<Labelling> rivals() {
    return Rivals.search(labels, scores, marginals(), transitions).stream()
        .map(path -> new Labelling(this, path))
        .toList();
  }

  int labels() {
    return labels;
  }

  /** Position by position. */
  double[] marginals() {
    if (marginals == null) {
      marginals = new double[scores.length];
      forward(marginals);
      backward(marginals);
    }
    return marginals;
  }

  /** Returns the log of the partition function, and keeps each position's mass if asked to. */
  private double forward(double @Nullable [] kept) {
    Arrays.fill(carried, 1);
    long steps = 0;
    double product = 1;
    int powersOfTwo = 0;
    for (int at = 0; at < scores.length; at += labels) {
      if (at > 0) {
        transitions.forward(mass, carried, scratch);
      }
      int largest = largestScore(at);
      steps += largest;
      product *= weigh(at, largest);
      powersOfTwo += Math.getExponent(product);
      product = Math.scalb(product, -Math.getExponent(product));
      if (kept != null) {
        System.arraycopy(mass, 0, kept, at, labels);
      }
    }
    return Math.log(product) + powersOfTwo * Math.log(2) + (double) steps / Crf.STEPS;
  }

  /** Turns the forward mass into marginals. */
  private void backward(double[] forward) {
    Arrays.fill(carried, 1);
    for (int at = scores.length - labels; at >= 0; at -= labels) {
      double sum = 0;
      for (int label = 0; label < labels; label++) {
        forward[at + label] *= carried[label];
        sum += forward[at + label];
      }
      scale(forward, at, sum);
      weigh(at, largestScore(at));
      transitions.backward(mass, carried, scratch);
    }
  }

  private int largestScore(int at) {
    int largest = scores[at];
    for (int label = 1; label < labels; label++) {
      largest = Math.max(largest, scores[at + label]);
    }
    return largest;
  }

  /** Sets the mass to what was carried times a position's potentials, and returns its scale. */
  private double weigh(int at, int largest) {
    double sum = 0;
    for (int label = 0; label < labels; label++) {
      int below = largest - scores[at + label];
      mass[label] =
          carried[label]
              * EXP_OF_UNITS[below >>> STEP_BITS]
              * EXP_OF_STEPS[below & (Crf.STEPS - 1)];
      sum += mass[label];
    }
    scale(mass, 0, sum);
    return sum;
  }

  private void scale(double[] values, int at, double sum) {
    double factor = 1 / sum;
    for (int i = at; i < at + labels; i++) {
      values[i] *= factor;
    }
  }

  double logProbability(int[] path) {
    long steps = 0;
    for (int position = 0; position < path.length; position++) {
      steps += scores[position * labels + path[position]];
      steps += position == 0 ? 0 : transitions.steps(path[position - 1], path[position]);
    }
    return Math.min(0, (double) steps / Crf.STEPS - logPartition);
  }
}
