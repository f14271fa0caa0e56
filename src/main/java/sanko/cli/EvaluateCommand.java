package sanko.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.SankoException;
import sanko.io.TextFiles;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.train.Evaluation;
import sanko.train.Fold;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;

@Command(description = "Measure a parser model, or cross-validate, on labelled references.")
final class EvaluateCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "Labelled references (default: standard input).")
  private List<Path> files = List.of(TextFiles.STANDARD_INPUT);

  @Option(
      names = "--folds",
      paramLabel = "K",
      description = "Cross-validate: train K models from scratch, with the model's dictionaries.")
  private @Nullable Integer folds;

  @Option(names = "--seed", description = "Of the folds (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin private ModelOption model = new ModelOption();

  @Override
  public Integer call() throws IOException {
    List<LabelledReference> references = LabelledFiles.read(files);
    if (references.isEmpty()) {
      throw new SankoException(TextFiles.name(files.get(0)) + ": no labelled references");
    }
    ReferenceParser parser = model.sanko().parser();
    print(
        folds == null
            ? new Evaluation().add(parser, references)
            : crossValidate(parser, Fold.split(references, folds, seed)));
    return 0;
  }

  private Evaluation crossValidate(ReferenceParser parser, List<Fold<LabelledReference>> turns) {
    ParserTrainer trainer = new ParserTrainer(parser.lexicon(), ParserTrainer.DEFAULTS);
    Evaluation evaluation = new Evaluation();
    long passes = (long) turns.size() * trainer.settings().passes();
    try (ProgressBar progress = new ProgressBar(err(), "Training", passes)) {
      for (Fold<LabelledReference> fold : turns) {
        evaluation.add(trainer.train(fold.training(), () -> progress.advance(1)), fold.test());
      }
    }
    return evaluation;
  }

  private void print(Evaluation evaluation) {
    PrintWriter out = out();
    out.printf(Locale.ROOT, "References         %d%n", evaluation.references());
    out.printf(Locale.ROOT, "Every field right  %.4f%n", evaluation.accuracy());
    out.printf(Locale.ROOT, "Main fields right  %.4f%n%n", evaluation.mainAccuracy());
    out.printf(
        Locale.ROOT, "%-12s %9s %7s %7s %7s%n", "Field", "Precision", "Recall", "F1", "Count");
    evaluation.fields().forEach((label, counts) -> row(out, label.id(), counts));
    row(out, "(by word)", evaluation.words());
    out.flush();
  }

  private static void row(PrintWriter out, String name, Evaluation.Counts counts) {
    out.printf(
        Locale.ROOT,
        "%-12s %9.4f %7.4f %7.4f %7d%n",
        name,
        counts.precision(),
        counts.recall(),
        counts.f1(),
        counts.wanted());
  }
}
