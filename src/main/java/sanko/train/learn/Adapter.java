package sanko.train.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import sanko.crf.Crf;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;

/**
 * Adapts a parser without its training data. It learns changes to the parser's weights by AdaGrad,
 * under a penalty that pulls each change to zero, so whatever the labels do not contradict stays.
 * The result is one CRF, as fast as the first. It needs no native code.
 */
public final class Adapter implements Learner {
  private static final int EPOCHS = 12;
  private static final float RATE = 0.03f;

  /** The share of each change that is taken back before an epoch. */
  private static final float PENALTY = 0.05f;

  /** Added to each feature's squared errors, so that its first small error is no large step. */
  private static final float FLOOR = 1;

  /** Smaller errors in a marginal move no weight by a step. */
  private static final float NEGLIGIBLE = 0.002f;

  private final ReferenceParser base;

  public Adapter(ReferenceParser base) {
    this.base = base;
  }

  /** One feature's change for each label. Most features meet no error, and keep no array. */
  private static final class Change {
    private static final float[] NONE = {};

    float[] weights = NONE;
    float squares = FLOOR;

    void learn(int tag, float error) {
      if (weights.length == 0) {
        weights = new float[Tags.COUNT];
      }
      squares += error * error;
      weights[tag] += RATE * error / (float) Math.sqrt(squares);
    }

    void addTo(float[] scores) {
      for (int tag = 0; tag < weights.length; tag++) {
        scores[tag] += weights[tag];
      }
    }

    void shrink() {
      for (int tag = 0; tag < weights.length; tag++) {
        weights[tag] *= 1 - PENALTY;
      }
    }
  }

  private static final class Example {
    final Features features;
    final int[] truth;
    final Change[][] changes;

    Example(Features features, int[] truth, Map<Long, Change> all) {
      this.features = features;
      this.truth = truth;
      long[][] hashes = features.byPosition();
      changes = new Change[hashes.length][];
      for (int position = 0; position < hashes.length; position++) {
        changes[position] = new Change[hashes[position].length];
        for (int i = 0; i < hashes[position].length; i++) {
          changes[position][i] = all.computeIfAbsent(hashes[position][i], unused -> new Change());
        }
      }
    }
  }

  @Override
  public ReferenceParser learn(List<LabelledReference> references) {
    Map<Long, Change> changes = new HashMap<>();
    List<Example> examples = new ArrayList<>();
    for (LabelledReference reference : references) {
      Tokens tokens = new Tokens(reference.text());

      examples.add(new Example(base.features(tokens), Tags.of(reference, tokens), changes));
    }
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      changes.values().forEach(Change::shrink);
      Collections.shuffle(examples, random);
      examples.forEach(this::step);
    }
    Map<Long, float[]> moved = new HashMap<>();
    changes.forEach(
        (feature, change) -> {
          for (float weight : change.weights) {
            if (Math.abs(weight) * Crf.STEPS >= 1) {
              moved.put(feature, change.weights);
            }
          }
        });
    return base.withCrf(base.crf().weights().plus(moved).compile());
  }

  private void step(Example example) {
    float[] scores = new float[example.changes.length * Tags.COUNT];
    for (int position = 0; position < example.changes.length; position++) {
      float[] sums = new float[Tags.COUNT];
      for (Change change : example.changes[position]) {
        change.addTo(sums);
      }
      System.arraycopy(sums, 0, scores, position * Tags.COUNT, Tags.COUNT);
    }
    Labelling guess = base.crf().decode(example.features, scores);
    for (int position = 0; position < example.changes.length; position++) {
      for (int tag = 0; tag < Tags.COUNT; tag++) {
        float error =
            (float) ((example.truth[position] == tag ? 1 : 0) - guess.marginal(position, tag));
        if (Math.abs(error) > NEGLIGIBLE) {
          for (Change change : example.changes[position]) {
            change.learn(tag, error);
          }
        }
      }
    }
  }
}
