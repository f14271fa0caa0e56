package sanko.solr.shard;

import java.security.Principal;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.search.SolrIndexSearcher;

/** A request's user and searcher with other parameters, and no effect on its tags. Owns nothing. */
final class SideRequest extends SolrQueryRequestBase {
  private final SolrQueryRequest main;

  SideRequest(SolrQueryRequest main, SolrParams params) {
    super(main.getCore(), params);
    this.main = main;
    getContext().putAll(main.getContext());
    getContext().remove("tags");
    setJSON(main.getJSON());
  }

  @Override
  public SolrIndexSearcher getSearcher() {
    return main.getSearcher();
  }

  @Override
  public Principal getUserPrincipal() {
    return main.getUserPrincipal();
  }

  @Override
  public CloudDescriptor getCloudDescriptor() {
    return main.getCloudDescriptor();
  }
}
