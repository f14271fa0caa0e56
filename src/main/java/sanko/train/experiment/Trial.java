package sanko.train.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import sanko.SankoException;
import sanko.lexicon.Lexicon;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.train.CrfSettings;
import sanko.train.Evaluation;
import sanko.train.Fold;
import sanko.train.ParserTrainer;
import sanko.train.learn.Learner;

/**
 * What every experiment has.
 *
 * @param folds each with its training references in a random order
 * @param base gives its dictionaries to models from scratch, and is the model to adapt
 */
public record Trial(
    List<Fold<LabelledReference>> folds,
    ReferenceParser base,
    CrfSettings settings,
    long seed,
    Consumer<String> progress) {
  private static final int FEWEST_REFERENCES = 20;

  /** Deals out references, or with {@code byDocument} whole documents, which is the harder test. */
  public static List<Fold<LabelledReference>> split(
      List<List<LabelledReference>> documents, int count, boolean byDocument, long seed) {
    List<LabelledReference> all = joined(documents, seed);
    if (all.size() < FEWEST_REFERENCES) {
      throw new SankoException(
          "an experiment needs %d labelled references or more, not %d"
              .formatted(FEWEST_REFERENCES, all.size()));
    } else if (!byDocument) {
      return Fold.split(all, count, seed);
    }
    return Fold.split(documents, count, seed).stream()
        .map(fold -> new Fold<>(joined(fold.training(), seed), joined(fold.test(), seed)))
        .toList();
  }

  private static List<LabelledReference> joined(
      List<List<LabelledReference>> documents, long seed) {
    List<LabelledReference> all = new ArrayList<>();
    documents.forEach(all::addAll);
    Collections.shuffle(all, new Random(seed));
    return all;
  }

  Learner fromScratch(Lexicon lexicon) {
    return references -> new ParserTrainer(lexicon, settings).train(references, () -> {});
  }

  /** The first few of a fold's training references; each fold has others first. */
  List<LabelledReference> sample(int fold, int count) {
    List<LabelledReference> training = new ArrayList<>(folds.get(fold).training());
    Collections.shuffle(training, new Random(seed + fold));
    return training.subList(0, Math.min(count, training.size()));
  }

  List<String> pool(int fold) {
    return folds.get(fold).training().stream().map(LabelledReference::text).toList();
  }

  Evaluation test(int fold, ReferenceParser parser) {
    return new Evaluation().add(parser, folds.get(fold).test());
  }
}
