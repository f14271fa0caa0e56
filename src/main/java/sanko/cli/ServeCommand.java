package sanko.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;
import sanko.cli.index.Indexer;
import sanko.io.Inputs;
import sanko.web.Library;

@Command(description = "Run Solr and the web page on this machine, and index the paths.")
final class ServeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", description = "PDFs, text files, JSON Lines or folders of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1; 0 is any free one (default: ${DEFAULT-VALUE}).")
  private int port = 8983;

  @Option(
      names = "--home",
      paramLabel = "DIR",
      description = "Keep the index here. Without it, the index is deleted when the server stops.")
  private @Nullable Path home;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    Inputs inputs = paths.isEmpty() ? null : Inputs.of(paths);
    try (Library library = new Library(port, home)) {
      Runtime.getRuntime().addShutdownHook(new Thread(library::close));
      err.println("Starting Solr.");
      library.start();
      SolrConnection solr = SolrConnection.to(library.coreUrl().toString());
      if (inputs != null) {
        int connections = Runtime.getRuntime().availableProcessors();
        Indexer.Outcome outcome = new Indexer(solr, connections, err).index(inputs);
        if (outcome.indexed() == 0 && outcome.failed() > 0) {
          throw new SankoException("nothing could be indexed");
        }
      }
      if (home == null) {
        err.println("The index is temporary; --home DIR keeps it. Ctrl-C stops the server.");
      }
      PrintWriter out = spec.commandLine().getOut();
      out.println(
          "Ready: %s (documents: %d, Solr: %s)"
              .formatted(library.url(), solr.count("*:*"), library.coreUrl()));
      out.flush();
      library.join();
    }
    return 0;
  }
}
