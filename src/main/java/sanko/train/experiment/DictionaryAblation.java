package sanko.train.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sanko.lexicon.Lexicon;
import sanko.parse.LabelledReference;
import sanko.substitute.CoarseClass;
import sanko.substitute.SubstituteDictionaries;
import sanko.substitute.Vectors;
import sanko.train.ParserTrainer;
import sanko.train.learn.LabelledChunks;
import sanko.train.learn.SubstituteTrainer;

/** Real dictionaries against substitutes against neither, by threshold and less each class. */
public final class DictionaryAblation {
  private static final String NEITHER = "neither";
  private static final String REAL = "real dictionaries";
  private static final String SUBSTITUTES = "substitutes";
  private static final String PUBLISHED = "as published";

  private record Variant(float threshold, int classes, boolean nearest, boolean leaveOneOut) {}

  private DictionaryAblation() {}

  /** A brief run leaves out the thresholds and the classes. */
  public static Results run(Trial trial, Vectors vectors, int labels, boolean brief) {
    Results results = new Results("labels", trial.progress());
    Lexicon real = trial.base().lexicon().toBuilder().withoutClusters().build();
    SubstituteTrainer trainer =
        new SubstituteTrainer(
            new ParserTrainer(Lexicon.EMPTY, trial.settings()),
            vectors,
            SubstituteTrainer.DEFAULT_THRESHOLD,
            () -> {});
    for (int fold = 0; fold < trial.folds().size(); fold++) {
      List<LabelledReference> sample = trial.sample(fold, labels);
      results.add(
          NEITHER,
          labels,
          fold + 1,
          trial.test(fold, trial.fromScratch(Lexicon.EMPTY).learn(sample)));
      results.add(REAL, labels, fold + 1, trial.test(fold, trial.fromScratch(real).learn(sample)));
      SubstituteDictionaries all = trainer.dictionaries(sample);
      for (Map.Entry<String, Variant> named : variants(brief).entrySet()) {
        Variant variant = named.getValue();
        SubstituteDictionaries dictionaries =
            new SubstituteDictionaries(
                vectors,
                all.chunks(),
                all.words(),
                variant.threshold(),
                variant.classes(),
                variant.nearest());
        results.add(
            named.getKey(),
            labels,
            fold + 1,
            trial.test(fold, trainer.learn(sample, dictionaries, variant.leaveOneOut())));
      }
    }
    results.finding(
        "Agreement of the vectors: %.3f",
        LabelledChunks.agreement(trial.folds().get(0).training(), vectors));
    double gain = mean(results, REAL) - mean(results, NEITHER);
    for (String series : gain > 0 ? List.of(SUBSTITUTES, PUBLISHED) : List.<String>of()) {
      results.finding(
          "Share of the real dictionaries' gain, %s: %.0f%%",
          series, 100 * (mean(results, series) - mean(results, NEITHER)) / gain);
    }
    return results;
  }

  private static Map<String, Variant> variants(boolean brief) {
    float usual = SubstituteTrainer.DEFAULT_THRESHOLD;
    int all = SubstituteDictionaries.ALL_CLASSES;
    Map<String, Variant> variants = new LinkedHashMap<>();
    variants.put(SUBSTITUTES, new Variant(usual, all, true, true));
    variants.put(PUBLISHED, new Variant(0.95f, all, false, false));
    if (!brief) {
      for (float threshold : new float[] {0.8f, 0.93f, 0.95f, 0.97f}) {
        variants.put("hits alone at " + threshold, new Variant(threshold, all, false, true));
      }
      for (int kind = 0; kind < CoarseClass.ALL.size(); kind++) {
        variants.put(
            "without " + CoarseClass.ALL.get(kind),
            new Variant(usual, all & ~(1 << kind), true, true));
      }
    }
    return variants;
  }

  private static double mean(Results results, String series) {
    return results.curve(series).lastEntry().getValue();
  }
}
