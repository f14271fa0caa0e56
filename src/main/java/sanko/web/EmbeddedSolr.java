package sanko.web;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Properties;
import javax.servlet.DispatcherType;
import org.apache.solr.common.SolrException;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;

/** A whole Solr node, as the web application at {@code /solr}. */
public final class EmbeddedSolr extends ServletContextHandler {
  private @Nullable CoreContainer cores;
  private @Nullable RuntimeException failure;

  public EmbeddedSolr(Path home) {
    setContextPath("/solr");
    setAttribute(SolrDispatchFilter.SOLRHOME_ATTRIBUTE, home.toString());
    addEventListener(
        new CoreContainerProvider() {
          @Override
          protected CoreContainer createCoreContainer(Path solrHome, Properties properties) {
            try {
              cores = super.createCoreContainer(solrHome, properties);
              return cores;
            } catch (RuntimeException e) {
              // Solr only logs it.
              failure = e;
              throw e;
            }
          }
        });
    addFilter(SolrDispatchFilter.class, "/*", EnumSet.of(DispatcherType.REQUEST));
  }

  /** Once the server has started, waits for the cores, and says why if one did not load. */
  public void awaitCores() {
    if (cores == null) {
      throw new SankoException("Solr did not start: " + failure);
    }
    cores.waitForLoadingCoresToFinish(Long.MAX_VALUE / 2_000_000);
    for (var failed : cores.getCoreInitFailures().entrySet()) {
      Throwable cause = SolrException.getRootCause(failed.getValue().exception);
      throw new SankoException(
          "Solr could not load the core " + failed.getKey() + ": " + cause.getMessage(), cause);
    }
  }
}
