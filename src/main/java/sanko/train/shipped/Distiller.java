package sanko.train.shipped;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sanko.crf.Crf;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.crf.Weights;
import sanko.parse.FeatureSet;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;

/**
 * Teaches a parser with the lean features to give the marginals of one with all of them. It needs
 * no labels, so it can read far more references than the teacher did.
 */
final class Distiller {
  /** Flatter marginals show how the teacher ranks the labels that it did not choose. */
  private static final float TEMPERATURE = 2;

  /** For each pass. A slow last one settles the weights. */
  private static final float[] RATES = {0.025f, 0.025f, 0.025f, 0.0075f};

  /** Added to each feature's squared errors, so that its first small error is no large step. */
  private static final float FLOOR = 0.3f;

  private static final float NEGLIGIBLE_SQUARES = 1e-4f;
  private static final int FEWEST_TEXTS = 20;
  private static final float SMALLEST_WEIGHT = 0.08f;

  private static final class Feature {
    float[] weights = {};
    float squares = FLOOR;
    int texts;
    int lastText;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Example(Feature[][] features, float[] target) {}

  private final Weights start;
  private final ReferenceParser teacher;
  private final ReferenceParser student;
  private final Map<Long, Feature> features = new HashMap<>();
  private int textsRead;

  private Distiller(ReferenceParser original) {
    start = original.crf().weights().times(1 / TEMPERATURE);
    teacher = original.withCrf(start.compile());
    student = original.withFeatures(FeatureSet.LEAN).withCrf(start.withStates(Map.of()).compile());
  }

  /** Learns from the texts in their order, which should be shuffled. */
  static ReferenceParser distil(
      ReferenceParser teacher, List<String> texts, Consumer<String> report) {
    Distiller distiller = new Distiller(teacher);
    List<Example> examples = new ArrayList<>();
    texts.forEach(text -> examples.add(distiller.example(new Tokens(text))));
    distiller.chooseFeatures();
    for (int pass = 0; pass < RATES.length; pass++) {
      for (Example example : examples) {
        distiller.step(example, RATES[pass]);
      }
      report.accept("Pass " + (pass + 1) + " of " + RATES.length);
    }
    return distiller.student.withCrf(distiller.compile());
  }

  private Example example(Tokens tokens) {
    textsRead++;
    long[][] hashes = student.features(tokens).byPosition();
    Feature[][] seen = new Feature[hashes.length][];
    Arrays.setAll(
        seen, at -> Arrays.stream(hashes[at]).mapToObj(this::count).toArray(Feature[]::new));
    Labelling taught = teacher.tag(tokens);
    float[] target = new float[hashes.length * Tags.COUNT];
    for (int i = 0; i < target.length; i++) {
      target[i] = (float) taught.marginal(i / Tags.COUNT, i % Tags.COUNT);
    }
    return new Example(seen, target);
  }

  private Feature count(long hash) {
    Feature feature = features.computeIfAbsent(Weights.stored(hash), unused -> new Feature());
    feature.texts += feature.lastText == textsRead ? 0 : 1;
    feature.lastText = textsRead;
    return feature;
  }

  /** The teacher's features start from its weights, and other common ones from none. */
  private void chooseFeatures() {
    features.forEach(
        (hash, feature) -> {
          int labels = feature.texts >= FEWEST_TEXTS ? Tags.COUNT : 0;
          feature.weights = start.states().getOrDefault(hash, new float[labels]).clone();
        });
    features.values().removeIf(feature -> feature.weights.length == 0);
  }

  /** One step of AdaGrad. */
  private void step(Example example, float rate) {
    int positions = example.features.length;
    float[] scores = new float[positions * Tags.COUNT];
    for (int position = 0; position < positions; position++) {
      float[] sums = new float[Tags.COUNT];
      for (Feature feature : example.features[position]) {
        add(feature.weights, 1, sums, feature.weights.length);
      }
      System.arraycopy(sums, 0, scores, position * Tags.COUNT, Tags.COUNT);
    }
    Labelling guess = student.crf().decode(new Features(positions), scores);
    float[] errors = new float[Tags.COUNT];
    for (int position = 0; position < positions; position++) {
      float squares = 0;
      for (int tag = 0; tag < Tags.COUNT; tag++) {
        errors[tag] =
            example.target[position * Tags.COUNT + tag] - (float) guess.marginal(position, tag);
        squares += errors[tag] * errors[tag];
      }
      if (squares >= NEGLIGIBLE_SQUARES) {
        for (Feature feature : example.features[position]) {
          feature.squares += squares;
          add(
              errors,
              rate / (float) Math.sqrt(feature.squares),
              feature.weights,
              feature.weights.length);
        }
      }
    }
  }

  private static void add(float[] amounts, float factor, float[] sums, int labels) {
    for (int tag = 0; tag < labels; tag++) {
      sums[tag] += factor * amounts[tag];
    }
  }

  private Crf compile() {
    Map<Long, float[]> commonestFirst = new LinkedHashMap<>();
    features.entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .sorted(Comparator.comparingInt(feature -> -feature.getValue().texts))
        .forEach(feature -> commonestFirst.put(feature.getKey(), feature.getValue().weights));
    return start.withStates(commonestFirst).times(TEMPERATURE).pruned(SMALLEST_WEIGHT).compile();
  }
}
