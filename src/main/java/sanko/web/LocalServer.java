package sanko.web;

import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;
import sanko.SankoException;

/** An HTTP server that only this machine can reach, and that other web sites cannot use. */
public final class LocalServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int MAX_HEADER_BYTES = 64 * 1024;

  private final Server jetty = new Server();
  private final ServerConnector connector;

  /** Takes the port at once, so that a clash shows before any slow work. 0 is any free port. */
  public LocalServer(int port) throws IOException {
    if (port < 0 || port > 65_535) {
      throw new SankoException("--port must be from 0 to 65535, not " + port);
    }
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MAX_HEADER_BYTES);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(LOOPBACK);
    connector.setPort(port);
    connector.setIdleTimeout(600_000);
    jetty.addConnector(connector);
    try {
      connector.open();
    } catch (IOException e) {
      if (e.getCause() instanceof BindException refused) {
        throw new SankoException(
            "cannot listen on port %d (%s); choose another with --port"
                .formatted(port, refused.getMessage()),
            e);
      }
      throw e;
    }
  }

  /** The root, ending in a slash. */
  public URI url() {
    return URI.create("http://" + LOOPBACK + ":" + connector.getLocalPort() + "/");
  }

  public void start(ContextHandler... applications) {
    CrossSiteGuard guard = new CrossSiteGuard();
    guard.setHandler(new ContextHandlerCollection(applications));
    jetty.setHandler(guard);
    try {
      jetty.start();
    } catch (Exception e) {
      throw new SankoException("the server did not start: " + e.getMessage(), e);
    }
  }

  /** Waits until the server is closed. */
  public void join() throws InterruptedException {
    jetty.join();
  }

  @Override
  public void close() {
    try {
      jetty.stop();
    } catch (Exception e) {
      throw new SankoException("the server did not stop cleanly: " + e.getMessage(), e);
    } finally {
      connector.close();
    }
  }
}
