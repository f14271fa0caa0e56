package sanko.crf;

import java.util.ArrayList;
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
  private final int loss;

  Labelling(Lattice lattice) {
    this(lattice, lattice.viterbi.path(), 0);
  }

  private Labelling(Lattice lattice, int[] path, int loss) {
    this.lattice = lattice;
    this.path = path;
    this.loss = loss;
  }

  public int positions() {
    return path.length;
  }

  public int label(int position) {
    return path[position];
  }

  public double marginal(int position, int label) {
    return lattice.marginals().get(position, label);
  }

  /**
   * The probability of the whole labelling, among those that come close to the best. It is quick,
   * and a little above the exact one.
   */
  public double probability() {
    return Factors.ofLoss(loss) / lattice.nearMass();
  }

  /** By how much the log probability is below the best labelling's. */
  public double behind() {
    return (double) loss / Crf.STEPS;
  }

  /** Up to eight of the likeliest labellings of the same sequence, best first. */
  public List<Labelling> rivals() {
    List<Labelling> rivals = new ArrayList<>();
    for (NearPaths.Tail rival : NearPaths.rivals(lattice.viterbi)) {
      rivals.add(new Labelling(lattice, rival.path(path.length), rival.loss()));
    }
    return rivals;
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
    return new Confidence(
        lattice.logProbability(path) / path.length, weakest, minusEntropy / path.length);
  }
}
