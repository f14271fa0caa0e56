package sanko.crf;

import java.util.Arrays;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** A trained linear-chain CRF over numbered labels. It is immutable, and decoding takes no lock. */
public final class Crf {
  public static final int MAX_LABELS = Long.SIZE;

  /** Weights are rounded to this many steps a unit, which moves a marginal by under 0.01. */
  public static final int STEPS = 256;

  /** Keeps a sum of scores within its lane. */
  private static final float LARGEST_EXTRA = 30;

  private final StateWeights states;
  private final Transitions transitions;

  private Crf(StateWeights states, Transitions transitions) {
    this.states = states;
    this.transitions = transitions;
  }

  /** Rounds the weights, and drops the features that are left with none. */
  Crf(Weights weights) {
    int labels = weights.transitions().length;
    if (labels < 1 || labels > MAX_LABELS) {
      throw new IllegalArgumentException("a CRF has 1 to " + MAX_LABELS + " labels: " + labels);
    }
    int[] steps = new int[labels * labels];
    Arrays.setAll(steps, i -> steps(weights.transitions()[i / labels][i % labels]));
    Lanes lanes = new Lanes(labels);
    states = StateWeights.of(lanes, weights.pruned(1f / STEPS));
    transitions = new Transitions(lanes, steps);
  }

  static int steps(float weight) {
    return Math.round(weight * STEPS);
  }

  public Weights weights() {
    float[][] following = new float[labels()][labels()];
    for (int i = 0; i < labels() * labels(); i++) {
      following[i / labels()][i % labels()] =
          (float) transitions.steps(i / labels(), i % labels()) / STEPS;
    }
    return states.weights(following);
  }

  public int labels() {
    return transitions.lanes.labels;
  }

  /** How many features have a weight. */
  public int features() {
    return states.features();
  }

  /** The best labelling and its marginals; an empty sequence has an empty one. */
  public Labelling decode(Features features) {
    return labelling(scores(features));
  }

  /** As {@link #decode(Features)}, without ever holding all the features. */
  public Labelling decode(Extraction extraction) {
    long[] scores = states.priors(extraction.positions());
    extraction.forEachBatch(batch -> states.score(batch, scores));
    return labelling(scores);
  }

  /** Decodes with a score added for each label at each position, position by position. */
  public Labelling decode(Features features, float[] extraScores) {
    Lanes lanes = transitions.lanes;
    long[] scores = scores(features);
    for (int position = 0, i = 0; position < features.positions(); position++) {
      for (int label = 0; label < lanes.labels; label++) {
        float extra = Math.max(-LARGEST_EXTRA, Math.min(LARGEST_EXTRA, extraScores[i++]));
        lanes.add(scores, position * lanes.words, label, steps(extra));
      }
    }
    return labelling(scores);
  }

  private long[] scores(Features features) {
    long[] scores = states.priors(features.positions());
    states.score(features, scores);
    return scores;
  }

  private Labelling labelling(long[] scores) {
    return new Labelling(new Lattice(scores, transitions));
  }

  public ModelWriter write(ModelWriter out) {
    out.number(labels());
    transitions.write(out);
    states.write(out);
    return out;
  }

  public static Crf read(ModelReader in) {
    int labels = in.count();
    ModelReader.require(labels >= 1 && labels <= MAX_LABELS);
    Lanes lanes = new Lanes(labels);
    Transitions transitions = Transitions.read(lanes, in);
    return new Crf(StateWeights.read(lanes, in), transitions);
  }
}
