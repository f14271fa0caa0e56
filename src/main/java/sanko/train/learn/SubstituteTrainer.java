package sanko.train.learn;

import java.util.List;
import sanko.crf.Features;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceFeatures;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.substitute.ChunkVectors;
import sanko.substitute.SubstituteDictionaries;
import sanko.substitute.Vectors;
import sanko.text.Tokens;
import sanko.train.CrfTrainer;
import sanko.train.ParserTrainer;

/** Trains from scratch with substitute dictionaries that are made of the labels themselves. */
public record SubstituteTrainer(
    ParserTrainer trainer, Vectors vectors, float threshold, Runnable afterPass)
    implements Learner {
  public static final float DEFAULT_THRESHOLD = 0.95f;

  @Override
  public ReferenceParser learn(List<LabelledReference> references) {
    return learn(references, dictionaries(references), true);
  }

  public SubstituteDictionaries dictionaries(List<LabelledReference> references) {
    return new SubstituteDictionaries(
        vectors,
        new LabelledChunks(references, vectors, false).toEntries(),
        new LabelledChunks(references, vectors, true).toEntries(),
        threshold,
        SubstituteDictionaries.ALL_CLASSES,
        true);
  }

  /**
   * Trains with dictionaries that were made of these references.
   *
   * @param leaveOneOut whether a reference is kept from hitting its own entries, without which the
   *     CRF trusts the dictionaries too much
   */
  public ReferenceParser learn(
      List<LabelledReference> references,
      SubstituteDictionaries dictionaries,
      boolean leaveOneOut) {
    try (CrfTrainer crf = new CrfTrainer(Tags.COUNT, trainer.settings(), afterPass)) {
      for (int source = 0; source < references.size(); source++) {
        Tokens tokens = new Tokens(references.get(source).text());
        Features features = ReferenceFeatures.of(tokens, trainer.lexicon());
        dictionaries.addFeatures(tokens, leaveOneOut ? source : ChunkVectors.NO_SOURCE, features);
        crf.add(features, Tags.of(references.get(source), tokens));
      }
      return new ReferenceParser(trainer.lexicon(), crf.train(), dictionaries);
    }
  }
}
