package sanko.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrOption;
import sanko.cli.client.SolrRefusal;
import sanko.cli.index.Indexer;
import sanko.cli.links.CountUpdater;
import sanko.io.Inputs;
import sanko.web.LibraryServer;
import sanko.web.LocalServer;
import sanko.web.Page;

@Command(
    description =
        "Run Solr and the web page on this machine, and index the paths. With --solr, run only the page, in front of that core.",
    sortOptions = false)
final class ServeCommand extends Subcommand {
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

  @Option(
      names = "--labels",
      paramLabel = "DIR",
      description = "Keep the page's labels and model here (default: labels, in --home if given).")
  private @Nullable Path labels;

  @Mixin private ModelOption model = new ModelOption();

  @Mixin private SolrOption elsewhere = new SolrOption();

  @Option(names = "--writable", description = "With --solr: let the page add documents.")
  private boolean writable;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Inputs inputs = paths.isEmpty() ? null : Inputs.of(paths);
    Path ownLabels = home == null ? Path.of("labels") : home.resolve("labels");

    Page page = new Page(Objects.requireNonNullElse(labels, ownLabels), model.sanko().parser());
    if (elsewhere.isGiven()) {
      servePage(page, inputs);
    } else {
      serveLibrary(page, inputs);
    }
    return 0;
  }

  private void serveLibrary(Page page, @Nullable Inputs inputs)
      throws IOException, InterruptedException {
    try (LibraryServer library = new LibraryServer(port, home)) {
      Runtime.getRuntime().addShutdownHook(new Thread(library::close));
      err().println("Starting Solr.");
      Path modelFile = model.file();
      if (modelFile != null) {
        library.useModel(modelFile);
      }
      library.start(page.besideSolr());
      SolrConnection solr = SolrConnection.to(library.coreUrl().toString());
      index(inputs, solr);
      if (inputs != null) {
        CountUpdater.updateAll(solr, err());
      }
      if (home == null) {
        err().println("The index is temporary; --home DIR keeps it. Ctrl-C stops the server.");
      }
      announce(library.url(), solr);
      library.join();
    }
  }

  private void servePage(Page page, @Nullable Inputs inputs)
      throws IOException, InterruptedException {
    if (home != null) {
      throw new SankoException(
          "--home keeps an index here and --solr uses one elsewhere; give one");
    }
    SolrConnection solr = elsewhere.connect();
    try (LocalServer server = new LocalServer(port)) {
      requireSanko(solr);
      index(inputs, solr);
      server.start(page.inFrontOf(solr, writable));
      announce(server.url(), solr);
      server.join();
    }
  }

  private static void requireSanko(SolrConnection solr) throws IOException {
    // First, so that a wrong address or password is not taken for a missing plugin.
    solr.count("*:*");
    try {
      solr.get("citations", SolrConnection.params("view", "about"));
    } catch (SolrRefusal refusal) {
      if (refusal.status() != 404) {
        throw refusal;
      }
      throw new SankoException(solr.url() + " has no /citations; see sanko install", refusal);
    }
  }

  private void index(@Nullable Inputs inputs, SolrConnection solr) throws IOException {
    if (inputs != null) {
      int connections = Runtime.getRuntime().availableProcessors();
      Indexer.Outcome outcome = new Indexer(solr, connections, err()).index(inputs);
      if (outcome.indexed() == 0 && outcome.failed() > 0) {
        throw new SankoException("nothing could be indexed");
      }
    }
  }

  private void announce(URI page, SolrConnection solr) throws IOException {
    out()
        .println(
            "Ready: %s (documents: %d, Solr: %s)".formatted(page, solr.count("*:*"), solr.url()));
    out().flush();
  }
}
