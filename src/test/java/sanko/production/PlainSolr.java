package sanko.production;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.EnumSet;
import javax.servlet.DispatcherType;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Runs Solr with no class of Sanko's, until standard input ends, so it never outlives a test. */
public final class PlainSolr extends HandlerWrapper {
  private PlainSolr() {}

  public static void main(String[] args) throws Exception {
    Server jetty =
        new Server(
            new InetSocketAddress(
                InetAddress.getLoopbackAddress(), Integer.getInteger("jetty.port")));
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
