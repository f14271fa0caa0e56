package sanko.crf;

/** Scaled forward-backward over one sequence, with no logarithm or exponential in its loops. */
final class Lattice {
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
  private final int positions;
  private final int[] scores;
  private final Transitions transitions;

  /** The exponential of each score, relative to its position's largest. */
  private final double[] potentials;

  /** The forward mass, and then the marginals. */
  private final double[] mass;

  private final double[] carried;
  private final int[] scratch;

  Lattice(int labels, int[] scores, Transitions transitions) {
    this.labels = labels;
    this.scores = scores;
    this.transitions = transitions;
    positions = scores.length / labels;
    potentials = new double[scores.length];
    mass = new double[scores.length];
    carried = new double[transitions.width()];
    scratch = new int[labels];
  }

  Labelling labelling() {
    double logPartition = forward();
    int[] path = backward();
    double logProbability = score(path) - logPartition;
    // A labelling that holds over half of the mass is the best one, so Viterbi is seldom needed.
    if (logProbability <= Math.log(0.5)) {
      path = transitions.viterbi(scores);
      logProbability = score(path) - logPartition;
    }
    return new Labelling(path, labels, mass, Math.min(0, logProbability));
  }

  private double forward() {
    double logPartition = 0;
    for (int at = 0; at < scores.length; at += labels) {
      int largest = scores[at];
      for (int label = 1; label < labels; label++) {
        largest = Math.max(largest, scores[at + label]);
      }
      if (at > 0) {
        transitions.forward(mass, at - labels, carried, scratch);
      }
      double sum = 0;
      for (int label = 0; label < labels; label++) {
        int below = largest - scores[at + label];
        double potential = EXP_OF_UNITS[below / Crf.STEPS] * EXP_OF_STEPS[below % Crf.STEPS];
        potentials[at + label] = potential;
        mass[at + label] = at > 0 ? potential * carried[label] : potential;
        sum += mass[at + label];
      }
      scale(mass, at, sum);
      logPartition += Math.log(sum) + (double) largest / Crf.STEPS;
    }
    return logPartition;
  }

  /** Turns the forward mass into marginals, and returns each position's likeliest label. */
  private int[] backward() {
    int[] likeliest = new int[positions];
    for (int position = positions - 1; position >= 0; position--) {
      int at = position * labels;
      boolean last = position == positions - 1;
      if (!last) {
        transitions.backward(potentials, at + labels, carried, scratch);
      }
      double massSum = 0;
      double potentialSum = 0;
      double largest = -1;
      for (int label = 0; label < labels; label++) {
        double ahead = last ? 1 : carried[label];
        double joint = mass[at + label] * ahead;
        mass[at + label] = joint;
        massSum += joint;
        potentials[at + label] *= ahead;
        potentialSum += potentials[at + label];
        if (joint > largest) {
          largest = joint;
          likeliest[position] = label;
        }
      }
      scale(mass, at, massSum);
      scale(potentials, at, potentialSum);
    }
    return likeliest;
  }

  private void scale(double[] values, int at, double sum) {
    double factor = 1 / sum;
    for (int i = at; i < at + labels; i++) {
      values[i] *= factor;
    }
  }

  private double score(int[] path) {
    long steps = 0;
    for (int position = 0; position < positions; position++) {
      steps += scores[position * labels + path[position]];
      steps += position == 0 ? 0 : transitions.steps(path[position - 1], path[position]);
    }
    return (double) steps / Crf.STEPS;
  }
}
