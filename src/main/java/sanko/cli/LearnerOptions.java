package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sanko.SankoException;
import sanko.io.TextFiles;
import sanko.lexicon.Dictionary;
import sanko.lexicon.Lexicon;
import sanko.lexicon.LexiconBuilder;
import sanko.parse.ReferenceParser;
import sanko.train.ParserTrainer;
import sanko.train.embed.WordVectors;
import sanko.train.learn.Adapter;
import sanko.train.learn.FieldValues;
import sanko.train.learn.Learner;
import sanko.train.learn.SubstituteTrainer;
import sanko.train.learn.Substitution;

/** The options that train and label share: dictionaries, their substitutes, and pseudo data. */
final class LearnerOptions {
  private static final int MAX_COPIES = 100;

  @Option(
      names = "--dictionary",
      paramLabel = "KIND=FILE",
      description =
          "Your own list, one entry a line: family_names, given_names, months, places, publishers, journals, conferences or organisations.")
  private Map<Dictionary, Path> dictionaries = new LinkedHashMap<>();

  @Option(
      names = "--no-dictionaries",
      description = "From scratch: leave out the model's dictionaries and keywords.")
  private boolean noDictionaries;

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      description = "From scratch: make substitute dictionaries with vectors from `sanko embed`.")
  private @Nullable Path vectors;

  @Option(
      names = "--threshold",
      paramLabel = "COSINE",
      description = "Above which a chunk hits a substitute dictionary (default: ${DEFAULT-VALUE}).")
  private float threshold = SubstituteTrainer.DEFAULT_THRESHOLD;

  @Option(
      names = "--database",
      paramLabel = "FILE",
      description =
          "JSON Lines, BibTeX or CSL-JSON records, whose values fill copies of each label.")
  private List<Path> databases = new ArrayList<>();

  @Option(
      names = "--copies",
      paramLabel = "M",
      description = "Of each label, with --database (default: ${DEFAULT-VALUE}).")
  private int copies = 5;

  List<Path> files() {
    return Stream.of(dictionaries.values().stream(), databases.stream(), Stream.ofNullable(vectors))
        .flatMap(Function.identity())
        .toList();
  }

  boolean hasDictionaries() {
    return !dictionaries.isEmpty();
  }

  /** The callback runs after each pass of a training from scratch. */
  Learner learner(ReferenceParser base, boolean adapt, Runnable afterPass) throws IOException {
    if (adapt && (noDictionaries || vectors != null)) {
      throw new SankoException(
          "--no-dictionaries and --vectors are for training from scratch, not for adapting");
    } else if (copies < 1 || copies > MAX_COPIES) {
      throw new SankoException("--copies must be from 1 to " + MAX_COPIES + ", not " + copies);
    } else if (!(threshold > 0 && threshold < 1)) {
      throw new SankoException("--threshold must be between 0 and 1, not " + threshold);
    }
    Lexicon lexicon = withOwnLists(noDictionaries ? Lexicon.EMPTY : base.lexicon());
    Learner learner =
        adapt
            ? new Adapter(base.withLexicon(lexicon))
            : fromScratch(new ParserTrainer(lexicon, ParserTrainer.DEFAULTS), afterPass);
    return databases.isEmpty()
        ? learner
        : new Substitution(learner, FieldValues.read(databases), copies, 1);
  }

  private Learner fromScratch(ParserTrainer trainer, Runnable afterPass) throws IOException {
    return vectors == null
        ? references -> trainer.train(references, afterPass)
        : new SubstituteTrainer(trainer, WordVectors.read(vectors).hashed(), threshold, afterPass);
  }

  private Lexicon withOwnLists(Lexicon lexicon) {
    if (dictionaries.isEmpty()) {
      return lexicon;
    }
    LexiconBuilder builder = lexicon.toBuilder();
    dictionaries.forEach(
        (kind, file) -> TextFiles.lines(file).forEach(entry -> builder.add(kind, entry)));
    return builder.build();
  }
}
