package sanko.solr.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.ResultContext;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.search.DocIterationInfo;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import sanko.solr.graph.Batches;
import sanko.solr.graph.Graph;
import sanko.solr.shard.EntryReader;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;

/** Adds a value from the graph to each hit, working it out for a batch of hits at a time. */
abstract class GraphTransformer extends DocTransformer {
  private final String name;
  private final SolrQueryRequest request;
  private final Map<Integer, @Nullable Object> ready = new HashMap<>();
  private final List<Integer> page = new ArrayList<>();

  GraphTransformer(String name, SolrQueryRequest request) {
    this.name = name;
    this.request = request;
    // Now, while a bad filter or a shard that is down can still set the status and the header.
    Graph.of(request);
  }

  /** One value for each document. */
  abstract List<?> values(Graph graph, List<Header> documents);

  /** Shows each of those documents beforehand, as the hit's own searcher has it. */
  void preview(Entry entry) {}

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean needsSolrIndexSearcher() {
    return true;
  }

  @Override
  public void setContext(ResultContext context) {
    super.setContext(context);
    ready.clear();
    page.clear();
    DocList hits = context.getDocList();
    if (hits != null) {
      hits.iterator().forEachRemaining(page::add);
    }
  }

  /** What Solr 9.9 and later call. */
  @Override
  public void transform(SolrDocument hit, int number, DocIterationInfo info) throws IOException {
    transform(hit, number);
  }

  /** What Solr 9.8 calls. Solr 10 has no such method to override. */
  @SuppressWarnings({"deprecation", "MissingOverride"})
  public void transform(SolrDocument hit, int number) throws IOException {
    if (!ready.containsKey(number)) {
      int start = page.indexOf(number);
      ready.clear();
      prepare(
          start < 0
              ? List.of(number)
              : page.subList(start, Math.min(start + Batches.SIZE, page.size())));
    }
    Object value = ready.get(number);
    if (value != null) {
      hit.setField(name, value);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void prepare(List<Integer> numbers) throws IOException {
    Graph graph = Graph.of(request);
    SolrIndexSearcher searcher = context.getSearcher();
    EntryReader reader = new EntryReader(searcher);
    Map<Integer, Header> documents = new LinkedHashMap<>();

    for (int number : numbers) {
      Entry entry = reader.entry(number);
      // Real-time get has its own searcher and applies the filters itself. [child] does not.
      if (entry != null && (searcher != request.getSearcher() || graph.index().isVisible(number))) {
        documents.put(number, entry.header());
        preview(entry);
      }
      ready.put(number, null);
    }
    var values = values(graph, List.copyOf(documents.values())).iterator();
    documents.keySet().forEach(number -> ready.put(number, values.next()));
  }
}
