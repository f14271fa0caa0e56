package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.cli.client.SolrOption;
import sanko.cli.index.Indexer;
import sanko.io.Inputs;

@Command(description = "Send documents to a running Solr or SolrCloud.")
final class IndexCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      description = "PDFs, text files, JSON Lines or folders of them (default: standard input).")
  private List<Path> paths = new ArrayList<>();

  @Mixin private SolrOption solr = new SolrOption();

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "Requests under way at once (default: ${DEFAULT-VALUE}).")
  private int connections = 4;

  @Override
  public Integer call() throws IOException {
    Inputs inputs = Inputs.of(paths);
    Indexer indexer = new Indexer(solr.connect(), connections, err());
    return indexer.index(inputs).failed() == 0 ? 0 : 1;
  }
}
