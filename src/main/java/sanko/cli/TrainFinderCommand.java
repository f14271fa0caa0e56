package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import sanko.train.finder.Corpus;
import sanko.train.finder.FinderTrainer;

@Command(description = "Train the model that finds and splits references, or cross-validate it.")
final class TrainFinderCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "JSON Lines of documents (\"text\" with \"references\" or \"reference_lines\"), or of"
              + " labelled references to typeset more documents from.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--out", paramLabel = "MODEL", description = "Where to write the model.")
  private @Nullable Path out;

  @Option(
      names = "--folds",
      paramLabel = "K",
      description = "Write no model: print the F1 of reference lines by cross-validation.")
  private int folds;

  @Option(
      names = "--papers",
      paramLabel = "N",
      description = "How many papers to invent beside the given ones (default: ${DEFAULT-VALUE}).")
  private int papers = 1200;

  @Override
  public Integer call() throws IOException {
    if (out == null ? folds < 2 : folds != 0) {
      throw new ParameterException(
          spec.commandLine(), "Give either --out, or --folds of 2 or more");
    }
    Corpus corpus = Corpus.read(files);
    if (out != null) {
      OutputFile.prepare(out, files);
    }
    try (ProgressBar bar = new ProgressBar(err(), "Training", FinderTrainer.passes(folds))) {
      FinderTrainer trainer = new FinderTrainer(corpus, papers, () -> bar.advance(1));
      if (out == null) {
        out().println(trainer.crossValidate(folds));
      } else {
        trainer.train().toFile().write(out);
      }
    }
    return 0;
  }
}
