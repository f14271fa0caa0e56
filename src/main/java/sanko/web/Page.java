package sanko.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.servlet.Servlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;
import sanko.cli.client.SolrConnection;
import sanko.parse.ReferenceParser;

/**
 * The web page and its helpers. The page asks its core at {@code /solr/library}, wherever that is.
 *
 * @param labels the folder of the labelling session
 * @param parser the parser that labelling starts from
 */
public record Page(Path labels, ReferenceParser parser) {

  /** For a server that runs the core itself. */
  public ServletContextHandler besideSolr() {
    return application(true, true);
  }

  /** For a core that runs elsewhere. */
  public ServletContextHandler inFrontOf(SolrConnection solr, boolean writable) {
    ServletContextHandler page = application(false, writable);
    mount(page, "/solr/" + SolrHome.CORE + "/*", new SolrProxy(solr, writable));
    return page;
  }

  private ServletContextHandler application(boolean embedded, boolean writable) {
    Map<String, Object> settings =
        Map.of(
            "embedded", embedded,
            "writable", writable,
            "maxUploadMegabytes", Endpoint.MAX_UPLOAD_MEGABYTES);
    ServletContextHandler page = new ServletContextHandler();
    mount(page, "/", new PageFiles());
    mount(page, "/api/convert/*", new Conversions());
    mount(page, "/api/label/*", new LabellingEndpoint(labels, parser));
    mount(
        page,
        "/api/settings",
        new Endpoint() {
          @Override
          void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
            send(response, settings);
          }
        });
    return page;
  }

  private static void mount(ServletContextHandler page, String path, Servlet servlet) {
    page.addServlet(new ServletHolder(servlet), path);
  }
}
