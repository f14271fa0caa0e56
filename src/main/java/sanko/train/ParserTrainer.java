package sanko.train;

import java.util.List;
import sanko.lexicon.Lexicon;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceFeatures;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;

/** Learns a parser from labelled references. */
public record ParserTrainer(Lexicon lexicon, CrfSettings settings) {
  public static final CrfSettings DEFAULTS = CrfSettings.lbfgs(0.02, 0.3, 80);

  /** Trains from scratch, and runs the callback after each of the settings' passes. */
  public ReferenceParser train(List<LabelledReference> references, Runnable afterPass) {
    try (CrfTrainer trainer = new CrfTrainer(Tags.COUNT, settings, afterPass)) {
      for (LabelledReference reference : references) {
        Tokens tokens = new Tokens(reference.text());
        trainer.add(ReferenceFeatures.of(tokens, lexicon), Tags.of(reference, tokens));
      }
      return new ReferenceParser(lexicon, trainer.train());
    }
  }
}
