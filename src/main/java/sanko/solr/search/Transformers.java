package sanko.solr.search;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import sanko.solr.graph.Counts;
import sanko.solr.graph.Graph;
import sanko.solr.store.Header;

/** Makes [references], [citations] and [record]. */
public final class Transformers {
  private Transformers() {}

  public static DocTransformer references(
      String name, SolrParams options, SolrQueryRequest request) {
    return new ReferencesTransformer(name, options, request);
  }

  public static DocTransformer citations(
      String name, SolrParams options, SolrQueryRequest request) {
    LocalParams.check("[citations]", options, Set.of());
    return new GraphTransformer(name, request) {
      @Override
      List<?> values(Graph graph, List<Header> documents) {
        List<Map<String, Object>> counts =
            graph.citers(documents).stream().map(Counts::of).map(Json::counts).toList();
        if (graph.index().isPartial()) {
          counts.forEach(each -> each.put("partialResults", true));
        }
        return counts;
      }
    };
  }

  public static DocTransformer record(String name, SolrParams options, SolrQueryRequest request) {
    LocalParams.check("[record]", options, Set.of());
    return new GraphTransformer(name, request) {
      @Override
      List<?> values(Graph graph, List<Header> documents) {
        return documents.stream().map(Header::record).map(Json::record).toList();
      }
    };
  }
}
