package sanko.crf;

import java.util.List;

/**
 * One labelling of a sequence, with the marginal of every label at every position. It is for one
 * thread.
 */
public final class Labelling {
  /** Smaller marginals add too little entropy to be worth a logarithm. */
  private static final double NEGLIGIBLE = 1e-5;

  private final Lattice lattice;
  private final int[] path;
  private final double logProbability;

  Labelling(Lattice lattice, int[] path) {
    this.lattice = lattice;
    this.path = path;
    logProbability = lattice.logProbability(path);
  }

  public int positions() {
    return path.length;
  }

  public int label(int position) {
    return path[position];
  }

  public double marginal(int position, int label) {
    return lattice.marginals()[position * lattice.labels() + label];
  }

  /** The probability of the whole labelling. */
  public double probability() {
    return Math.exp(logProbability);
  }

  public double logProbability() {
    return logProbability;
  }

  /** Up to eight of the likeliest labellings of the same sequence, in no order. */
  public List<Labelling> rivals() {
    return lattice.rivals();
  }

  public Confidence confidence() {
    if (path.length == 0) {
      return Confidence.NONE;
    }
    double weakest = 1;
    double minusEntropy = 0;
    for (int position = 0; position < path.length; position++) {
      double largest = 0;
      for (int label = 0; label < lattice.labels(); label++) {
        double marginal = marginal(position, label);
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
