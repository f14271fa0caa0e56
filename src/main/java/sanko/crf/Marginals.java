package sanko.crf;

/** Scaled forward-backward over one sequence, with no logarithm or exponential in its loops. */
final class Marginals {
  private final Lanes lanes;
  private final int labels;
  private final long[] scores;
  private final double[] mass;
  private final double[] marginals;

  /** The logarithm of the partition function. */
  final double logPartition;

  Marginals(long[] scores, Transitions transitions) {
    lanes = transitions.lanes;
    labels = lanes.labels;
    this.scores = scores;
    int positions = scores.length / lanes.words;
    mass = new double[labels];
    marginals = new double[positions * labels];
    logPartition = forward(positions, transitions.forward);
    backward(positions, transitions.backward);
  }

  double get(int position, int label) {
    return marginals[position * labels + label];
  }

  private double forward(int positions, Factors factors) {
    double[] carried = factors.ones();
    long steps = 0;
    double product = 1;
    long powersOfTwo = 0;
    for (int position = 0; position < positions; position++) {
      steps += weigh(position, carried);
      product *= normalize(mass, 0);
      powersOfTwo += Math.getExponent(product);
      product = Math.scalb(product, -Math.getExponent(product));
      System.arraycopy(mass, 0, marginals, position * labels, labels);
      factors.carry(mass, carried);
    }
    return Math.log(product) + powersOfTwo * Math.log(2) + (double) steps / Crf.STEPS;
  }

  /** Turns the forward mass into marginals. */
  private void backward(int positions, Factors factors) {
    double[] carried = factors.ones();
    for (int position = positions - 1; position >= 0; position--) {
      for (int label = 0; label < labels; label++) {
        marginals[position * labels + label] *= carried[label];
      }
      normalize(marginals, position * labels);
      weigh(position, carried);
      normalize(mass, 0);
      factors.carry(mass, carried);
    }
  }

  /** Sets the mass to what was carried times a position's potentials over the largest, in steps. */
  private int weigh(int position, double[] carried) {
    int at = position * lanes.words;
    int largest = Integer.MIN_VALUE;
    for (int word = at; word < at + lanes.words; word++) {
      largest = Math.max(largest, Lanes.largest(scores[word]));
    }
    for (int label = 0; label < labels; label++) {
      mass[label] = carried[label] * Factors.ofLoss(largest - lanes.get(scores, at, label));
    }
    return largest;
  }

  /** Scales one position's values to a sum of 1, and returns the sum that they had. */
  private double normalize(double[] values, int at) {
    double sum = 0;
    for (int i = at; i < at + labels; i++) {
      sum += values[i];
    }
    double factor = 1 / sum;
    for (int i = at; i < at + labels; i++) {
      values[i] *= factor;
    }
    return sum;
  }
}
