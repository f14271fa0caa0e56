package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.train.lexicon.Lexicons;

@Command(hidden = true, description = "Rebuilds the shipped tables of words, names and journals.")
final class LexiconsCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", description = "The folder of corpora.")
  private Path data = Path.of("");

  @Option(names = "--out", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("models");

  @Override
  public Integer call() throws IOException {
    Lexicons.build(data, out, err()::println);
    return 0;
  }
}
