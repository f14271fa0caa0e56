package sanko.production;

import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.logging.LogManager;
import javax.servlet.DispatcherType;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.util.ssl.SslContextFactory;

/** Runs Solr with no class of Sanko's, until standard input ends, so it never outlives a test. */
public final class PlainSolr extends HandlerWrapper {
  private PlainSolr() {}

  public static void main(String[] args) throws Exception {
    // Jersey would print notes on its own start-up among the errors.
    LogManager.getLogManager().reset();
    Server jetty = new Server();
    ServerConnector connector = new ServerConnector(jetty, tls());
    connector.setHost("127.0.0.1");
    connector.setPort(Integer.getInteger("jetty.port"));
    jetty.addConnector(connector);
    PlainSolr rewriter = new PlainSolr();
    jetty.setHandler(rewriter);
    ServletContextHandler solr = new ServletContextHandler(rewriter, "/solr");
    solr.addEventListener(new CoreContainerProvider());
    solr.addFilter(SolrDispatchFilter.class, "/*", EnumSet.of(DispatcherType.REQUEST));
    jetty.start();
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } finally {
      jetty.stop();
      System.exit(0);
    }
  }

  /** Null without a key store. With one, clients need a certificate too. */
  private static SslContextFactory.Server tls() {
    if (System.getProperty("javax.net.ssl.keyStore") == null) {
      return null;
    }
    SslContextFactory.Server tls = new SslContextFactory.Server();
    tls.setKeyStorePath(System.getProperty("javax.net.ssl.keyStore"));
    tls.setKeyStorePassword(System.getProperty("javax.net.ssl.keyStorePassword"));
    tls.setNeedClientAuth(true);
    return tls;
  }

  /** Maps the v2 API as Solr's own jetty.xml does. */
  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    String inSolr = path.replaceFirst("^/api/", "/solr/____v2/");
    base.setHttpURI(HttpURI.build(base.getHttpURI()).decodedPath(inSolr));
    super.handle(inSolr, base, request, response);
  }
}
