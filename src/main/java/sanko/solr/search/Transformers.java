package sanko.solr.search;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import sanko.solr.graph.Counts;
import sanko.solr.graph.Graph;
import sanko.solr.graph.LinkedReference;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/** Makes [references] and [citations]. */
public final class Transformers {
  private Transformers() {}

  public static DocTransformer references(
      String name, SolrParams options, SolrQueryRequest request) {
    LocalParams.check("[references]", options, Set.of("link", "explain"));
    boolean link = LocalParams.flag(options, "link", true);
    boolean explain = link && LocalParams.flag(options, "explain", false);
    return new GraphTransformer(name, request) {
      @Override
      List<?> values(Graph graph, List<Header> documents, Map<String, List<StoredReference>> own) {
        List<List<StoredReference>> lists = graph.lists(documents, own);
        List<List<LinkedReference>> linked =
            link
                ? graph.link(documents, lists)
                : lists.stream().map(Transformers::unlinked).toList();
        boolean partial = graph.index().isPartial();
        return linked.stream().map(list -> Json.items(list, explain, partial)).toList();
      }
    };
  }

  public static DocTransformer citations(
      String name, SolrParams options, SolrQueryRequest request) {
    LocalParams.check("[citations]", options, Set.of());
    return new GraphTransformer(name, request) {
      @Override
      List<?> values(Graph graph, List<Header> documents, Map<String, List<StoredReference>> own) {
        List<Map<String, Object>> counts =
            graph.citers(documents).stream().map(Counts::of).map(Json::counts).toList();
        if (graph.index().isPartial()) {
          counts.forEach(each -> each.put("partialResults", true));
        }
        return counts;
      }
    };
  }

  private static List<LinkedReference> unlinked(List<StoredReference> list) {
    return list.stream()
        .map(stored -> new LinkedReference(stored, List.of(), 0, () -> ""))
        .toList();
  }
}
