package sanko.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sanko.Sanko;
import sanko.crf.Crf;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;
import third_party.org.chokkan.crfsuite.StringList;
import third_party.org.chokkan.crfsuite.Tagger;

/** Holds the Java decoder to jcrfsuite's tagger, on noisy sequences where labels are in doubt. */
class DecoderParityTest {
  private static final int LABELS = 23;
  private static final int UNSEEN_LABEL = 7;

  @TempDir static Path folder;
  private static Path learned;
  private static Crf crf;

  @SuppressWarnings("ArrayRecordComponent")
  private record Sequence(Features features, int[] labels) {}

  private static Sequence sequence(Random random) {
    int[] labels = new int[1 + random.nextInt(40)];
    Features features = new Features(labels.length);
    int label = random.nextInt(LABELS);
    for (int i = 0; i < labels.length; i++) {
      label = (label + random.nextInt(3)) % LABELS;
      labels[i] = label == UNSEEN_LABEL ? 0 : label;
      for (int template = 0; template < 6; template++) {
        features.add(template, random.nextInt(2) == 0 ? label : random.nextInt(60));
      }
      features.applyTo(i);
    }
    features.add(9, labels[0]);
    features.applyTo(0, (labels.length + 1) / 2);
    return new Sequence(features, labels);
  }

  @BeforeAll
  static void train() throws IOException {
    learned = folder.resolve("learned");
    Random random = new Random(1);
    try (CrfTrainer trainer = new CrfTrainer(LABELS, CrfSettings.lbfgs(0.05, 0.1, 30), () -> {})) {
      for (int i = 0; i < 150; i++) {
        Sequence sequence = sequence(random);
        trainer.add(sequence.features, sequence.labels);
      }
      byte[] stored =
          ModelFile.EMPTY
              .with("crf", trainer.train(learned).write(new ModelWriter()))
              .toByteArray();
      crf = ModelFile.read(new ByteArrayInputStream(stored), "stored").get("crf", Crf::read);
    }
  }

  @Test
  void equalsTheTaggerOnTheSameWeights() throws IOException {
    compare(CrfSuiteCopy.write(crf, folder.resolve("rounded")), 1e-6);
  }

  @Test
  void shippedParserTagsAsTheTaggerDoes() throws IOException {
    ReferenceParser parser = Sanko.load().parser();
    Tagger tagger = open(CrfSuiteCopy.write(parser.crf(), folder.resolve("shipped")));
    for (String text :
        List.of(
            "Marlowe, A., & Tennant, H. (2003). Fog nets. J. Isl. Meteorol., 15(1), 1-14.",
            "[4] 霧島花子, 海野太郎: 霧網の研究, 島嶼気象学会誌, Vol.15, No.1, pp.1-14 (2003).",
            "tide tables harbour 1987 second part see also Quill 44")) {
      Tokens tokens = new Tokens(text);
      compare(parser.tag(tokens), tagger, parser.features(tokens), Tags.COUNT, 1e-6);
    }
  }

  @Test
  void roundingTheWeightsMovesNoMarginalByAHundredth() {
    compare(learned, 0.01);
  }

  private static Tagger open(Path model) {
    Tagger tagger = new Tagger();
    assertThat(tagger.open(model.toString())).isTrue();
    return tagger;
  }

  private static void compare(Path model, double tolerance) {
    Tagger tagger = open(model);
    Random random = new Random(2);
    int doubtful = 0;
    for (int i = 0; i < 100; i++) {
      Features features = sequence(random).features;
      Labelling ours = crf.decode(features);
      compare(ours, tagger, features, LABELS, tolerance);
      doubtful += ours.probability() < 0.5 ? 1 : 0;
    }
    assertThat(doubtful).as("sequences that need Viterbi").isBetween(5, 95);
  }

  private static void compare(
      Labelling ours, Tagger tagger, Features features, int labels, double tolerance) {
    StringList theirs = tagger.tag(CrfSuite.items(features));
    assertThat(Math.exp(ours.confidence().nlh() * ours.positions()))
        .isCloseTo(tagger.probability(theirs), within(tolerance));
    for (int position = 0; position < ours.positions(); position++) {
      assertThat(ours.label(position)).isEqualTo(Integer.parseInt(theirs.get(position)));
      for (int label = 0; label < labels; label++) {
        boolean unseen = labels == LABELS && label == UNSEEN_LABEL;
        double expected = unseen ? 0 : tagger.marginal("" + label, position);
        assertThat(ours.marginal(position, label)).isCloseTo(expected, within(tolerance));
      }
    }
  }
}
