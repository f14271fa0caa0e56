package sanko.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.SankoException;
import sanko.normalize.Normalizer;
import sanko.normalize.ReferenceType;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.train.CrfSettings;
import sanko.train.Fold;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;
import sanko.train.embed.WordVectors;
import sanko.train.experiment.Adaptation;
import sanko.train.experiment.DictionaryAblation;
import sanko.train.experiment.LearningCurves;
import sanko.train.experiment.PseudoData;
import sanko.train.experiment.Results;
import sanko.train.experiment.Trial;
import sanko.train.label.Strategy;
import sanko.train.learn.Adapter;
import sanko.train.learn.FieldValues;

@Command(
    description = "Compare ways of learning by cross-validation, and write CSV and a chart.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init")
final class ExperimentCommand extends Subcommand {
  enum Kind {
    ACTIVE(400),
    PSEUDO(30),
    DICTIONARIES(100),
    ADAPT(100);

    private final int labels;

    Kind(int labels) {
      this.labels = labels;
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description = "active, pseudo, dictionaries or adapt.")
  private Kind kind;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Labelled references.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "For KIND.csv and KIND.svg (default: ${DEFAULT-VALUE}).")
  private Path out = Path.of("experiment");

  @Option(names = "--folds", paramLabel = "K", description = "Default: ${DEFAULT-VALUE}.")
  private int folds = 5;

  @Option(names = "--by-document", description = "Keep the references of one \"doc\" in one fold.")
  private boolean byDocument;

  @Option(names = "--runs", paramLabel = "N", description = "Run only the first N folds.")
  private int runs = Integer.MAX_VALUE;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      split = ",",
      description = "Only these types: ${COMPLETION-CANDIDATES}.")
  private List<ReferenceType> types = List.of(ReferenceType.values());

  @Option(
      names = "--labels",
      paramLabel = "N",
      description = "Default: 400 for active, 30 for pseudo, else 100.")
  private @Nullable Integer labels;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      description = "Of each training; fewer are quicker (default: ${DEFAULT-VALUE}).")
  private int iterations = ParserTrainer.DEFAULTS.passes();

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      split = ",",
      description = "Default: mp,nlh,ate,rand.")
  private List<Strategy> strategies = List.of(Strategy.values());

  @Option(
      names = "--database",
      paramLabel = "FILE",
      description = "For pseudo: bibliographic records.")
  private List<Path> databases = new ArrayList<>();

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      description = "For dictionaries: from `sanko embed`.")
  private @Nullable Path vectors;

  @Option(names = "--brief", description = "For dictionaries: leave out thresholds and classes.")
  private boolean brief;

  @Option(
      names = "--also",
      paramLabel = "FILE",
      description = "For adapt: a set that should not get worse.")
  private List<Path> others = new ArrayList<>();

  @Mixin private ModelOption model = new ModelOption();

  @Override
  public Integer call() throws IOException {
    int count = labels == null ? kind.labels : labels;
    if (count < 1 || runs < 1 || iterations < 1) {
      throw new SankoException("--labels, --runs and --iterations must be 1 or more");
    }
    Trial trial = trial();
    Files.createDirectories(out);
    Results results =
        switch (kind) {
          case ACTIVE -> LearningCurves.run(trial, strategies, count);
          case PSEUDO -> pseudo(trial, count);
          case DICTIONARIES -> dictionaries(trial, count);
          case ADAPT -> adapt(trial, count);
        };
    results.write(out, kind.name().toLowerCase(Locale.ROOT));
    out().append(results.summary()).flush();
    return 0;
  }

  private Trial trial() throws IOException {
    List<List<LabelledReference>> documents =
        LabelledFiles.readByDocument(files).stream()
            .map(document -> document.stream().filter(this::isOfType).toList())
            .filter(document -> !document.isEmpty())
            .toList();
    List<Fold<LabelledReference>> turns = Trial.split(documents, folds, byDocument, seed);
    CrfSettings usual = ParserTrainer.DEFAULTS;
    return new Trial(
        turns.subList(0, Math.min(runs, folds)),
        model.sanko().parser(),
        new CrfSettings(usual.algorithm(), usual.parameters(), iterations),
        seed,
        err()::println);
  }

  private boolean isOfType(LabelledReference reference) {
    return types.contains(Normalizer.normalize(new Parse(reference, 1, null)).type());
  }

  private Results pseudo(Trial trial, int count) {
    if (databases.isEmpty()) {
      throw new SankoException("this experiment needs --database");
    }
    return PseudoData.run(trial, FieldValues.read(databases), count);
  }

  private Results dictionaries(Trial trial, int count) throws IOException {
    if (vectors == null) {
      throw new SankoException("this experiment needs --vectors");
    }
    return DictionaryAblation.run(trial, WordVectors.read(vectors).hashed(), count, brief);
  }

  private Results adapt(Trial trial, int count) {
    Map<String, List<LabelledReference>> sets = new LinkedHashMap<>();
    // The name becomes a cell of the CSV.
    others.forEach(
        file ->
            sets.put(
                "on " + file.getFileName().toString().replaceAll("[,\"\\s]", "_"),
                LabelledFiles.read(List.of(file))));
    return Adaptation.run(trial, new Adapter(trial.base()), strategies, count, sets);
  }
}
