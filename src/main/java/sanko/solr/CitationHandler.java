package sanko.solr;

import java.io.IOException;
import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import sanko.solr.search.Views;
import sanko.solr.shard.Index;
import sanko.solr.shard.SelectHandler;

/**
 * Serves the graph, counts, related and missing works, and carries links between shards.
 *
 * <pre>{@code
 * <requestHandler name="/citations" class="sanko.solr.CitationHandler"/>
 * }</pre>
 */
public final class CitationHandler extends RequestHandlerBase {
  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    response.setHttpCaching(false);
    if (!Index.serve(request, response)) {
      refuseJson(request);
      ModifiableSolrParams params = SelectHandler.configure(request, request.getParams());
      for (String own : List.of(CommonParams.Q, CommonParams.ROWS)) {
        params.set(own, request.getParams().getParams(own));
      }
      request.setParams(params);
      new Views(request, response).write();
    }
  }

  /** Solr reads JSON requests only for its own search handler, so their filters would be lost. */
  private static void refuseJson(SolrQueryRequest request) {
    SolrParams params = request.getParams();
    boolean hasBody =
        request.getContentStreams() != null && request.getContentStreams().iterator().hasNext();
    if (hasBody || params.get("json") != null || params.get("json.filter") != null) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "json: %s takes plain parameters; give filters as fq".formatted(Index.PATH));
    }
  }

  @Override
  public String getDescription() {
    return "Sanko's citation graph";
  }

  @Override
  public Category getCategory() {
    return Category.QUERY;
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Name.READ_PERM;
  }
}
