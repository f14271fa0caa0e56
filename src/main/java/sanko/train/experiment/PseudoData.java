package sanko.train.experiment;

import java.util.List;
import sanko.parse.LabelledReference;
import sanko.train.Evaluation;
import sanko.train.learn.FieldValues;
import sanko.train.learn.Learner;
import sanko.train.learn.SelfTraining;
import sanko.train.learn.Substitution;

/** What substitution and self-training add to a few random labels, by amount of pseudo data. */
public final class PseudoData {
  private static final List<Integer> COPIES = List.of(1, 2, 5, 10);
  private static final List<Integer> SELF_LABELLED = List.of(10, 30, 100);

  private PseudoData() {}

  public static Results run(Trial trial, FieldValues database, int labels) {
    Results results = new Results("pseudo references", trial.progress());
    Learner learner = trial.fromScratch(trial.base().lexicon());
    for (int fold = 0; fold < trial.folds().size(); fold++) {
      List<LabelledReference> sample = trial.sample(fold, labels);
      Evaluation plain = trial.test(fold, learner.learn(sample));
      results.add("substitution", 0, fold + 1, plain);
      results.add("self-training", 0, fold + 1, plain);
      for (int copies : COPIES) {
        Learner substitution = new Substitution(learner, database, copies, trial.seed());
        results.add(
            "substitution",
            copies * labels,
            fold + 1,
            trial.test(fold, substitution.learn(sample)));
      }
      for (int count : SELF_LABELLED) {
        Learner self = new SelfTraining(learner, trial.pool(fold), count);
        results.add("self-training", count, fold + 1, trial.test(fold, self.learn(sample)));
      }
    }
    return results;
  }
}
