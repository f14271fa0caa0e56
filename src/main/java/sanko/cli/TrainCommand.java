package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.io.TextFiles;
import sanko.parse.LabelledReference;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;
import sanko.train.data.Pool;
import sanko.train.learn.Learner;
import sanko.train.learn.SelfTraining;

@Command(
    description = "Train a parser model on labelled references, or adapt one to them.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init")
final class TrainCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description =
          "JSON Lines, GROBID TEI, AnyStyle XML, JATS or Cora tags (default: standard input).")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--out", required = true, paramLabel = "MODEL", description = "File to write.")
  private Path out;

  @Option(names = "--adapt", description = "Keep what the model knows, and add these labels to it.")
  private boolean adapt;

  @Mixin private ModelOption model = new ModelOption();
  @Mixin private LearnerOptions learning = new LearnerOptions();

  @Option(
      names = "--self-train",
      paramLabel = "PATH",
      description = "Unlabelled references, whose most confident parses join the labels.")
  private List<Path> unlabelled = new ArrayList<>();

  @Option(
      names = "--self-labels",
      paramLabel = "L",
      description = "How many of them (default: ${DEFAULT-VALUE}).")
  private int selfLabels = 30;

  @Override
  public Integer call() throws IOException {
    List<LabelledReference> references = labels();
    OutputFile.prepare(
        out, Stream.of(files, unlabelled, learning.files()).flatMap(List::stream).toList());
    int trainings = unlabelled.isEmpty() ? 1 : 2;
    try (ProgressBar progress =
        new ProgressBar(err(), "Training", (long) trainings * ParserTrainer.DEFAULTS.passes())) {
      Learner learner = learning.learner(model.sanko().parser(), adapt, () -> progress.advance(1));
      if (!unlabelled.isEmpty()) {
        learner =
            new SelfTraining(
                learner, Pool.read(unlabelled, false, progress::println), Math.max(0, selfLabels));
      }
      progress.println(
          "%s %,d labelled references."
              .formatted(adapt ? "Adapting to" : "Training on", references.size()));
      learner.learn(references).toFile().write(out);
      progress.println("Wrote " + out);
    }
    return 0;
  }

  private List<LabelledReference> labels() {
    boolean dictionariesAlone = adapt && learning.hasDictionaries();
    return LabelledFiles.read(
        files.isEmpty() && !dictionariesAlone ? List.of(TextFiles.STANDARD_INPUT) : files);
  }
}
