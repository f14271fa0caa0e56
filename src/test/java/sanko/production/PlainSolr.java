package sanko.production;

import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.EnumSet;
import javax.servlet.DispatcherType;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Runs Solr with no class of Sanko's, until standard input ends, so it never outlives a test. */
public final class PlainSolr {
  private PlainSolr() {}

  public static void main(String[] args) throws Exception {
    Server jetty =
        new Server(
            new InetSocketAddress(
                InetAddress.getLoopbackAddress(), Integer.getInteger("jetty.port")));
    ServletContextHandler solr = new ServletContextHandler(jetty, "/solr");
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
}
