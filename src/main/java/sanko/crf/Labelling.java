package sanko.crf;

/** The best labelling of a sequence, with the marginal of every label at every position. */
public final class Labelling {
  /** Smaller marginals add too little entropy to be worth a logarithm. */
  private static final double NEGLIGIBLE = 1e-6;

  private final int[] path;
  private final int labels;
  private final double[] marginals;
  private final double logProbability;

  Labelling(int[] path, int labels, double[] marginals, double logProbability) {
    this.path = path;
    this.labels = labels;
    this.marginals = marginals;
    this.logProbability = logProbability;
  }

  public int positions() {
    return path.length;
  }

  public int label(int position) {
    return path[position];
  }

  public double marginal(int position, int label) {
    return marginals[position * labels + label];
  }

  /** The probability of the whole labelling. */
  public double probability() {
    return Math.exp(logProbability);
  }

  public Confidence confidence() {
    if (path.length == 0) {
      return Confidence.NONE;
    }
    double weakest = 1;
    double minusEntropy = 0;
    for (int at = 0; at < marginals.length; at += labels) {
      double largest = 0;
      for (int label = 0; label < labels; label++) {
        double marginal = marginals[at + label];
        if (marginal > NEGLIGIBLE) {
          largest = Math.max(largest, marginal);
          minusEntropy += marginal * Math.log(marginal);
        }
      }
      weakest = Math.min(weakest, largest);
    }
    return new Confidence(logProbability / path.length, weakest, minusEntropy / path.length);
  }
}
