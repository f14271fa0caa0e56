package sanko.train.shipped;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import sanko.lexicon.Lexicon;
import sanko.lexicon.LexiconBuilder;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceFeatures;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;
import sanko.train.Corpora;
import sanko.train.CrfSettings;
import sanko.train.CrfTrainer;
import sanko.train.synthetic.Pools;

/** The whole recipe of models/parser.sanko. */
public final class ShippedParser {
  /**
   * What can be left out, to measure what it adds or how the model does on a source it never saw.
   */
  public enum Ingredient {
    DICTIONARIES,
    EMBEDDINGS,
    SYNTHETIC,
    DISTILLING,
    GROBID,
    ANYSTYLE,
    PMC,
    JAPANESE
  }

  private static final CrfSettings SETTINGS =
      new CrfSettings(
          "l2sgd",
          Map.of(
              "c2",
              "3",
              "calibration.eta",
              "0.015",
              "calibration.samples",
              "1000",
              "calibration.candidates",
              "1"),
          13);

  /** Rarer features and smaller weights would triple the model and add no accuracy. */
  private static final int FEWEST_REFERENCES = 3;

  private static final float SMALLEST_WEIGHT = 0.06f;
  private static final int COUNTER_BITS = 26;

  private ShippedParser() {}

  /** The word lists are Debian's, as in /usr/share/dict. Each step is reported in a line. */
  public static ReferenceParser build(
      Path data, Path wordLists, Set<Ingredient> without, Consumer<String> report)
      throws IOException {
    report.accept("Reading the corpora");
    Corpora corpora = new Corpora(data);
    List<LabelledReference> labelled = TrainingSet.labelled(corpora, without);
    Pools pools = PoolGatherer.gather(corpora, wordLists, labelled);
    LexiconBuilder lexicon =
        without.contains(Ingredient.DICTIONARIES)
            ? Lexicon.EMPTY.toBuilder()
            : ShippedLexicon.build(corpora, pools);
    if (!without.contains(Ingredient.EMBEDDINGS)) {
      report.accept("Learning word vectors");
      WordClusters.add(EmbeddingText.learn(corpora, pools), lexicon);
    }
    List<LabelledReference> references = new ArrayList<>(labelled);
    if (!without.contains(Ingredient.SYNTHETIC)) {
      report.accept("Making up references");
      references.addAll(TrainingSet.madeUp(pools, 1));
    }
    ReferenceParser full = train(references, lexicon.build(), report);
    if (without.contains(Ingredient.DISTILLING)) {
      return full;
    }
    report.accept("Distilling");
    return Distiller.distil(full, DistillingText.gather(corpora, pools, labelled), report);
  }

  static ReferenceParser train(
      List<LabelledReference> given, Lexicon lexicon, Consumer<String> report) {
    List<LabelledReference> references = new ArrayList<>(given);
    Collections.shuffle(references, new Random(1));
    report.accept("Training on " + references.size() + " references");
    byte[] counts = countFeatures(references, lexicon);
    int[] passes = {0};
    Runnable afterPass = () -> report.accept("Pass " + ++passes[0] + " of " + SETTINGS.passes());
    try (CrfTrainer trainer = new CrfTrainer(Tags.COUNT, SETTINGS, afterPass)) {
      for (LabelledReference reference : references) {
        Tokens tokens = new Tokens(reference.text());
        long[][] features = ReferenceFeatures.of(tokens, lexicon).byPosition();
        Arrays.setAll(
            features,
            at ->
                Arrays.stream(features[at])
                    .filter(hash -> counts[counter(hash)] >= FEWEST_REFERENCES)
                    .toArray());
        trainer.add(features, Tags.of(reference, tokens));
      }
      return new ReferenceParser(
          lexicon, trainer.train().weights().pruned(SMALLEST_WEIGHT).compile());
    }
  }

  /** In how many references each feature occurs, up to the fewest that it needs. */
  private static byte[] countFeatures(List<LabelledReference> references, Lexicon lexicon) {
    byte[] counts = new byte[1 << COUNTER_BITS];
    int[] lastSeenIn = new int[counts.length];
    for (int i = 0; i < references.size(); i++) {
      for (long[] hashes :
          ReferenceFeatures.of(new Tokens(references.get(i).text()), lexicon).byPosition()) {
        for (long hash : hashes) {
          int counter = counter(hash);
          if (counts[counter] < FEWEST_REFERENCES && lastSeenIn[counter] != i + 1) {
            lastSeenIn[counter] = i + 1;
            counts[counter]++;
          }
        }
      }
    }
    return counts;
  }

  private static int counter(long hash) {
    return (int) (hash >>> (Long.SIZE - COUNTER_BITS));
  }
}
