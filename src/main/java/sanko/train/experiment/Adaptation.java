package sanko.train.experiment;

import java.util.List;
import java.util.Map;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.train.Evaluation;
import sanko.train.label.Strategy;
import sanko.train.learn.Learner;

/** Adapting a model ten labels at a time, and what that costs on other sets. */
public final class Adaptation {
  private static final int BATCH = 10;

  private Adaptation() {}

  /**
   * The other sets are measured before the first label and after the last, for the first strategy.
   */
  public static Results run(
      Trial trial,
      Learner adapter,
      List<Strategy> strategies,
      int labels,
      Map<String, List<LabelledReference>> others) {
    Results results = new Results("labels", trial.progress());
    for (int fold = 0; fold < trial.folds().size(); fold++) {
      for (Strategy strategy : strategies) {
        Oracle oracle = new Oracle(trial.sample(fold, Integer.MAX_VALUE));
        ReferenceParser parser = trial.base();
        results.add(strategy.name(), 0, fold + 1, trial.test(fold, parser));
        for (int count = 0; count < labels; ) {
          count = Math.min(count + BATCH, labels);
          parser = adapter.learn(oracle.label(strategy, parser, count));
          results.add(strategy.name(), count, fold + 1, trial.test(fold, parser));
        }
        for (String set : strategy == strategies.get(0) ? others.keySet() : List.<String>of()) {
          List<LabelledReference> truths = others.getOrDefault(set, List.of());
          results.add(set, 0, fold + 1, new Evaluation().add(trial.base(), truths));
          results.add(set, labels, fold + 1, new Evaluation().add(parser, truths));
        }
      }
    }
    results
        .mainMeans()
        .forEach(
            (series, curve) ->
                results.finding(
                    "%s, main fields right: %.1f%% before, %.1f%% after",
                    series,
                    100 * curve.firstEntry().getValue(),
                    100 * curve.lastEntry().getValue()));
    return results;
  }
}
