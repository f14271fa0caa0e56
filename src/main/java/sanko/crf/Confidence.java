package sanko.crf;

/**
 * How sure a model is of its best labelling. Each measure is larger when it is surer.
 *
 * @param nlh the labelling's log probability, divided by the number of positions
 * @param mp the smallest, over positions, of the position's largest marginal
 * @param ate minus the mean entropy of the positions' marginals
 */
public record Confidence(double nlh, double mp, double ate) {
  /** Below that of any labelling. */
  public static final Confidence NONE =
      new Confidence(Double.NEGATIVE_INFINITY, 0, Double.NEGATIVE_INFINITY);
}
