package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sanko.io.TextFiles;
import sanko.parse.LabelledReference;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;

@Command(description = "Train a parser model on labelled references.")
@SuppressWarnings("NullAway.Init")
final class TrainCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Labelled references (default: standard input).")
  private List<Path> files = List.of(TextFiles.STANDARD_INPUT);

  @Option(names = "--out", required = true, paramLabel = "MODEL", description = "File to write.")
  private Path out;

  @Mixin private ModelOption model = new ModelOption();

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    List<LabelledReference> references = LabelledFiles.read(files);
    ParserTrainer trainer =
        new ParserTrainer(model.sanko().parser().lexicon(), ParserTrainer.DEFAULTS);
    try (ProgressBar progress =
        new ProgressBar(spec.commandLine().getErr(), "Training", trainer.settings().passes())) {
      trainer.train(references, () -> progress.advance(1)).toFile().write(out);
    }
    return 0;
  }
}
