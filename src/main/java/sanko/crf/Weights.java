package sanko.crf;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import sanko.model.HashedTable;

/**
 * A CRF's weights as plain numbers, for training to work on.
 *
 * @param states for each feature hash, its weight for each label. Decoding is fastest with the
 *     commonest features first.
 * @param transitions the weight of each label (first index) being followed by each label
 * @param priors the weight that each label has at every position
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Weights(Map<Long, float[]> states, float[][] transitions, float[] priors) {
  public Crf compile() {
    return new Crf(this);
  }

  public Weights withStates(Map<Long, float[]> others) {
    return new Weights(others, transitions, priors);
  }

  /** Without the features whose weights all round to less than the given one. */
  public Weights pruned(float smallest) {
    Map<Long, float[]> kept = new LinkedHashMap<>(states);
    kept.values().removeIf(row -> largestSteps(row) < Crf.steps(smallest));
    return withStates(kept);
  }

  private static int largestSteps(float[] row) {
    int largest = 0;
    for (float weight : row) {
      largest = Math.max(largest, Math.abs(Crf.steps(weight)));
    }
    return largest;
  }

  /** With these amounts added, label by label, to the weights of old or new features. */
  public Weights plus(Map<Long, float[]> changes) {
    Map<Long, float[]> sums = new LinkedHashMap<>(states);
    new TreeMap<>(changes)
        .forEach((feature, change) -> sums.merge(stored(feature), change, Weights::sum));
    return withStates(sums);
  }

  /** The part of a feature's hash that a model keeps, and {@link Crf#weights} gives back. */
  public static long stored(long feature) {
    return HashedTable.hashOf(HashedTable.key(feature));
  }

  private static float[] sum(float[] first, float[] second) {
    float[] sum = first.clone();
    for (int label = 0; label < sum.length; label++) {
      sum[label] += second[label];
    }
    return sum;
  }

  /** With every weight multiplied. */
  public Weights times(float factor) {
    Map<Long, float[]> scaled = new LinkedHashMap<>(states);
    scaled.replaceAll((feature, row) -> times(row, factor));
    return new Weights(
        scaled,
        Arrays.stream(transitions).map(row -> times(row, factor)).toArray(float[][]::new),
        times(priors, factor));
  }

  private static float[] times(float[] row, float factor) {
    float[] product = row.clone();
    for (int label = 0; label < product.length; label++) {
      product[label] *= factor;
    }
    return product;
  }
}
