package sanko.crf;

import java.util.Map;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** A trained linear-chain CRF over numbered labels. It is immutable, and decoding takes no lock. */
public final class Crf {
  public static final int MAX_LABELS = Long.SIZE;

  /** Weights are rounded to this many steps a unit, which moves a marginal by under 0.01. */
  public static final int STEPS = 256;

  private final int labels;
  private final StateWeights states;
  private final Transitions transitions;

  private Crf(int labels, StateWeights states, Transitions transitions) {
    this.labels = labels;
    this.states = states;
    this.transitions = transitions;
  }

  /**
   * Compiles learned weights.
   *
   * @param states for each feature hash, its weight for each label
   * @param transitions the weight of each label (first index) being followed by each label
   * @param priors the weight that each label has at every position
   */
  public static Crf of(Map<Long, float[]> states, float[][] transitions, float[] priors) {
    int labels = transitions.length;
    if (labels < 1 || labels > MAX_LABELS) {
      throw new IllegalArgumentException("a CRF has 1 to " + MAX_LABELS + " labels: " + labels);
    }
    int[] steps = new int[labels * labels];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = steps(transitions[i / labels][i % labels]);
    }
    return new Crf(labels, StateWeights.of(states, priors), new Transitions(labels, steps));
  }

  static int steps(float weight) {
    return Math.round(weight * STEPS);
  }

  /** A smaller model, without the features whose weights are all below the given one. */
  public Crf pruned(float smallestWeight) {
    return new Crf(labels, states.pruned(steps(smallestWeight)), transitions);
  }

  public int labels() {
    return labels;
  }

  /** How many features have a weight. */
  public int features() {
    return states.features();
  }

  /** The best labelling and its marginals; an empty sequence has an empty one. */
  public Labelling decode(Features features) {
    return new Lattice(labels, states.scores(features), transitions).labelling();
  }

  /** Decodes with a score added for each label at each position, position by position. */
  public Labelling decode(Features features, float[] extraScores) {
    int[] scores = states.scores(features);
    for (int i = 0; i < scores.length; i++) {
      scores[i] =
          Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, scores[i] + steps(extraScores[i])));
    }
    return new Lattice(labels, scores, transitions).labelling();
  }

  /** A CRF with these amounts added, label by label, to the weights of old or new features. */
  public Crf plus(Map<Long, float[]> changes) {
    return new Crf(labels, states.plus(changes), transitions);
  }

  /** The labels of the best labelling alone. */
  public int[] bestLabels(Features features) {
    return transitions.viterbi(states.scores(features));
  }

  public ModelWriter write(ModelWriter out) {
    out.number(labels);
    transitions.write(out);
    states.write(out);
    return out;
  }

  public static Crf read(ModelReader in) {
    int labels = in.count();
    ModelReader.require(labels >= 1 && labels <= MAX_LABELS);
    Transitions transitions = Transitions.read(labels, in);
    return new Crf(labels, StateWeights.read(labels, in), transitions);
  }
}
