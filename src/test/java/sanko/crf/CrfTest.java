package sanko.crf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the packed decoder to a plain count of every labelling. */
class CrfTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "1, 3, 0",
    "2, 9, 0",
    "3, 6, -40",
    "4, 5, 40",
    "5, 5, -40",
    "23, 3, 0",
    "39, 3, -40",
    "64, 2, 0"
  })
  void agreesWithEveryLabellingWrittenOut(int labels, int positions, float prior) {
    for (int trial = 0; trial < 8; trial++) {
      float[][] transitions = weights(labels, labels, 3);
      float[][] states = weights(positions, labels, 5);
      float[] priors = new float[labels];
      Arrays.fill(priors, prior);
      Labelling best =
          new Weights(byFeature(states), transitions, priors).compile().decode(oneEach(positions));

      double[] scores =
          IntStream.range(0, (int) Math.pow(labels, positions))
              .mapToDouble(code -> score(code, states, transitions))
              .toArray();
      double top = Arrays.stream(scores).max().orElseThrow();
      double mass = Arrays.stream(scores).map(score -> Math.exp(score - top)).sum();
      assertThat(scores[code(best, labels)]).isEqualTo(top);
      assertThat(best.probability()).isBetween(1 / mass - 1e-9, 1 / mass + 0.03);
      assertThat(best.confidence().nlh()).isCloseTo(-Math.log(mass) / positions, within(1e-9));

      double[] marginals = new double[labels];
      for (int code = 0; code < scores.length; code++) {
        marginals[code % labels] += Math.exp(scores[code] - top) / mass;
      }
      for (int label = 0; label < labels; label++) {
        assertThat(best.marginal(0, label)).isCloseTo(marginals[label], within(1e-9));
      }

      double[] closest =
          Arrays.stream(scores).map(s -> top - s).filter(s -> s <= 9).sorted().limit(8).toArray();
      assertThat(best.rivals().stream().mapToDouble(rival -> top - scores[code(rival, labels)]))
          .containsExactlyElementsOf(Arrays.stream(closest).boxed().toList());
      assertThat(best.rivals().stream().mapToDouble(Labelling::behind).toArray())
          .containsExactly(closest);
    }
  }

  @Test
  void scoresStreamedFeaturesAsItDoesKeptOnes() {
    int positions = 700;
    Crf crf =
        new Weights(byFeature(weights(5000, 39, 0.5)), weights(39, 39, 1), new float[39]).compile();
    Extraction extraction = new Extraction(positions, CrfTest::addMany);
    Labelling expected = crf.decode(extraction.features());
    Labelling streamed = crf.decode(extraction);
    assertThat(streamed.confidence()).isEqualTo(expected.confidence());
    for (int position = 0; position < positions; position++) {
      assertThat(streamed.label(position)).isEqualTo(expected.label(position));
    }
  }

  @Test
  void findsEveryFeatureThoughManyShareASlot() {
    float[][] states = weights(5000, 2, 3);
    Labelling labelling =
        new Weights(byFeature(states), new float[2][2], new float[2])
            .compile()
            .decode(oneEach(states.length + 99));
    for (int position = 0; position < labelling.positions(); position++) {
      double lead = position < states.length ? states[position][1] - states[position][0] : 0;
      assertThat(labelling.marginal(position, 1))
          .isCloseTo(1 / (1 + Math.exp(-lead)), within(1e-9));
    }
  }

  private static void addMany(Features features) {
    Random sizes = new Random(2);
    for (int position = 0; position < features.positions(); position++) {
      int count = position % 100 == 0 ? 900 : sizes.nextInt(64);
      features.reserve(count > 64 ? count : 0);
      sizes.ints(count, 0, 6000).forEach(feature -> features.add(0, feature));
      features.applyTo(Math.max(0, position - sizes.nextInt(3)), position + 1);
    }
  }

  private float[][] weights(int rows, int labels, double spread) {
    float[][] weights = new float[rows][labels];
    for (float[] row : weights) {
      for (int label = 0; label < labels; label++) {
        row[label] = (float) Math.round(random.nextGaussian() * spread * Crf.STEPS) / Crf.STEPS;
      }
    }
    return weights;
  }

  private static Features oneEach(int positions) {
    Features features = new Features(positions);
    for (int position = 0; position < positions; position++) {
      features.add(0, position);
      features.applyTo(position);
    }
    return features;
  }

  private static Map<Long, float[]> byFeature(float[][] states) {
    long[][] hashes = oneEach(states.length).byPosition();
    Map<Long, float[]> byFeature = new HashMap<>();
    for (int i = 0; i < states.length; i++) {
      byFeature.put(hashes[i][0], states[i]);
    }
    return byFeature;
  }

  /** A labelling as a number, with a digit for each position. */
  private static int code(Labelling labelling, int labels) {
    int code = 0;
    for (int position = labelling.positions() - 1; position >= 0; position--) {
      code = code * labels + labelling.label(position);
    }
    return code;
  }

  private static double score(int code, float[][] states, float[][] transitions) {
    int labels = transitions.length;
    double score = 0;
    for (int position = 0, rest = code; position < states.length; position++, rest /= labels) {
      score += states[position][rest % labels];
      score +=
          position + 1 < states.length ? transitions[rest % labels][rest / labels % labels] : 0;
    }
    return score;
  }
}
