package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.train.shipped.ShippedParser;

@Command(hidden = true, description = "Rebuild the shipped parser model; see models/README.md.")
final class TrainParserCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", description = "The folder of corpora.")
  private Path data = Path.of("");

  @Option(names = "--out", paramLabel = "MODEL", description = "Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("models", "parser.sanko");

  @Option(names = "--word-lists", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
  private Path wordLists = Path.of("/usr/share/dict");

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "PART",
      description = "Leave out any of: ${COMPLETION-CANDIDATES}.")
  private Set<ShippedParser.Ingredient> without = Set.of();

  @Override
  public Integer call() throws IOException {
    ShippedParser.build(data, wordLists, without, err()::println).toFile().write(out);
    return 0;
  }
}
