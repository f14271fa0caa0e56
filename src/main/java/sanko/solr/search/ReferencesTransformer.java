package sanko.solr.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import sanko.solr.graph.Graph;
import sanko.solr.graph.LinkedReference;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/** [references]: those of each hit's references that meet the conditions, if there are any. */
final class ReferencesTransformer extends GraphTransformer {
  private final boolean link;
  private final boolean explain;
  private final Conditions conditions;

  /** The references of the hits at hand, by id. In real-time get they are newer than the index. */
  private final Map<String, List<StoredReference>> own = new HashMap<>();

  ReferencesTransformer(String name, SolrParams options, SolrQueryRequest request) {
    super(name, request);
    Set<String> known = new HashSet<>(Conditions.NAMES);
    known.addAll(List.of("link", "explain"));
    LocalParams.check("[references]", options, known);
    link = LocalParams.flag(options, "link", true);
    explain = link && LocalParams.flag(options, "explain", false);
    conditions = Conditions.read(options, request);
  }

  @Override
  void preview(Entry entry) {
    own.put(entry.header().id(), entry.references());
  }

  @Override
  List<?> values(Graph graph, List<Header> documents) {
    List<int[]> places = new ArrayList<>();
    List<List<StoredReference>> lists = new ArrayList<>();
    for (List<StoredReference> all : graph.lists(documents, own)) {
      int[] met = IntStream.range(0, all.size()).filter(i -> conditions.test(all.get(i))).toArray();
      places.add(met);
      lists.add(IntStream.of(met).mapToObj(all::get).toList());
    }
    own.clear();
    List<List<LinkedReference>> linked =
        link
            ? graph.link(documents, lists)
            : lists.stream().map(ReferencesTransformer::unlinked).toList();
    boolean partial = graph.index().isPartial();
    return IntStream.range(0, linked.size())
        .mapToObj(hit -> Json.items(linked.get(hit), i -> places.get(hit)[i] + 1, explain, partial))
        .toList();
  }

  private static List<LinkedReference> unlinked(List<StoredReference> list) {
    return list.stream()
        .map(stored -> new LinkedReference(stored, List.of(), 0, List::of))
        .toList();
  }
}
