package sanko.train.experiment;

import java.util.List;
import java.util.Map;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.train.label.Strategy;
import sanko.train.learn.Learner;

/** Active learning from scratch: accuracy by number of labels, for each strategy. */
public final class LearningCurves {
  private static final String ALL = "all labels";
  private static final int BATCH = 10;

  private LearningCurves() {}

  /** RAND goes on to the end of the pool, and the others to the most labels given. */
  public static Results run(Trial trial, List<Strategy> strategies, int mostLabels) {
    Results results = new Results("labels", trial.progress());
    Learner learner = trial.fromScratch(trial.base().lexicon());
    int pool = trial.folds().stream().mapToInt(fold -> fold.training().size()).min().orElseThrow();
    for (int fold = 0; fold < trial.folds().size(); fold++) {
      List<LabelledReference> training = trial.sample(fold, pool);
      for (Strategy strategy : strategies) {
        Oracle oracle = new Oracle(training);
        ReferenceParser parser = learner.learn(oracle.labelInOrder(BATCH));
        results.add(strategy.name(), BATCH, fold + 1, trial.test(fold, parser));
        int most = strategy == Strategy.RAND ? pool * 3 / 4 : Math.min(mostLabels, pool - 1);
        for (int labels = next(BATCH, strategy); labels <= most; labels = next(labels, strategy)) {
          parser = learner.learn(oracle.label(strategy, parser, labels));
          results.add(strategy.name(), labels, fold + 1, trial.test(fold, parser));
        }
      }
      results.add(ALL, pool, fold + 1, trial.test(fold, learner.learn(training)));
    }
    strategies.forEach(strategy -> reportNeed(results, strategy));
    return results;
  }

  /** Batches grow with the labels, or the cost would be their square. RAND needs no small ones. */
  private static int next(int labels, Strategy strategy) {
    return labels + Math.max(BATCH, labels / (strategy == Strategy.RAND ? 2 : 4) / BATCH * BATCH);
  }

  private static void reportNeed(Results results, Strategy strategy) {
    double goal = results.curve(ALL).lastEntry().getValue() - 0.01;
    String need =
        results.curve(strategy.name()).entrySet().stream()
            .filter(point -> point.getValue() >= goal)
            .map(Map.Entry::getKey)
            .findFirst()
            .map(String::valueOf)
            .orElse("over " + results.curve(strategy.name()).lastKey());
    results.finding("%s needs %s labels to come within a point of all labels.", strategy, need);
  }
}
