package sanko.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.jspecify.annotations.Nullable;

/** What {@code sanko serve} runs: the web page at the root, and Solr with one core below it. */
public final class LibraryServer implements AutoCloseable {
  private final SolrHome home;
  private final LocalServer server;

  /** Claims the home and the port. With no home, the index is temporary. */
  public LibraryServer(int port, @Nullable Path folder) throws IOException {
    home = new SolrHome(folder);
    try {
      home.captureLog();
      server = new LocalServer(port);
    } catch (IOException | RuntimeException e) {
      home.close();
      throw e;
    }
  }

  /** Has the core parse with this model until the server stops. Call it before the start. */
  public void useModel(Path model) throws IOException {
    // Solr reads no file outside the core's folder.
    String name = "served.sanko";
    Files.write(home.configuration().resolve(name), Files.readAllBytes(model));
    System.setProperty("sanko.model", name);
  }

  /** Runs Solr and the other applications, and returns when the core answers. */
  public synchronized void start(ContextHandler... others) {
    EmbeddedSolr solr = new EmbeddedSolr(home.folder());
    server.start(Stream.concat(Stream.of(solr), Stream.of(others)).toArray(ContextHandler[]::new));
    solr.awaitCores();
  }

  public URI url() {
    return server.url();
  }

  public URI coreUrl() {
    return url().resolve("solr/" + SolrHome.CORE);
  }

  /** Waits until the library is closed. */
  public void join() throws InterruptedException {
    server.join();
  }

  /** Stops Solr, which commits. Closing twice is harmless. */
  @Override
  public synchronized void close() {
    try (home) {
      server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
