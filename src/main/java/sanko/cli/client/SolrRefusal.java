package sanko.cli.client;

import java.io.IOException;

/** Solr answered a request with an error. The message is one line, fit for the user. */
public final class SolrRefusal extends IOException {
  private static final long serialVersionUID = 1L;

  private final int status;

  public SolrRefusal(int status, String message) {
    super(message);
    this.status = status;
  }

  /** The HTTP status. */
  public int status() {
    return status;
  }

  /** Whether the same request with other documents might succeed. */
  public boolean mayBeAboutTheContent() {
    return status == 400 || status == 409 || status == 413 || status == 500;
  }
}
