package sanko.solr.search;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QueryLimits;
import sanko.solr.graph.Batches;
import sanko.solr.graph.Graph;
import sanko.solr.index.EntryType;
import sanko.solr.index.Kind;
import sanko.solr.search.LinkQueryPlugin.Direction;
import sanko.solr.shard.TermSet;
import sanko.solr.store.Header;

/**
 * One {!citations} or {!references}. It is solved as it is parsed, into a query for the ids that it
 * found. Solr's caches are keyed by those ids, so they cannot go stale when another shard changes.
 */
record LinkQuery(Direction direction, String inner, boolean self, int maxHits) {
  /** Shards solve a query with more results again, rather than receive them all. */
  private static final int MAX_IDS_SENT = 100_000;

  private static final int MAX_DEPTH = 16;
  private static final String DEPTH = "sanko.depth";

  Query solve(SolrQueryRequest request) {
    TermSet ids = (TermSet) request.getContext().get(this);
    if (ids == null) {
      boolean sent = request.getParams().getBool(ShardParams.IS_SHARD, false);
      String solved = sent ? request.getParams().get(parameter(request)) : null;
      ids = solved != null ? TermSet.parse(solved) : follow(request);
      request.getContext().put(this, ids);
    }
    return new TermInSetQuery(
        EntryType.fieldIn(request.getSchema()), ids.stream().mapToObj(Kind::bytes).toList());
  }

  private TermSet follow(SolrQueryRequest request) {
    Graph graph = Graph.of(request);
    Set<String> found = new HashSet<>();
    for (List<Header> batch : Batches.of(hits(graph, request))) {
      if (QueryLimits.getCurrentLimits().maybeExitWithPartialResults(direction.syntax())) {
        break;
      } else if (direction == Direction.CITATIONS) {
        graph.citers(batch).stream()
            .flatMap(List::stream)
            .filter(citer -> self || !citer.self())
            .forEach(citer -> found.add(citer.work().id()));
      } else {
        graph.references(batch).stream()
            .flatMap(List::stream)
            .flatMap(reference -> reference.links().stream())
            .filter(link -> self || !link.self())
            .forEach(link -> found.add(link.target().id()));
      }
    }
    TermSet ids = TermSet.of(found.stream().mapToLong(Kind.ID::term));
    if (graph.index().isSharded() && ids.size() <= MAX_IDS_SENT) {
      SolrParams solved = new ModifiableSolrParams().set(parameter(request), ids.toString());
      request.setParams(SolrParams.wrapDefaults(solved, request.getParams()));
    }
    return ids;
  }

  private List<Header> hits(Graph graph, SolrQueryRequest request) {
    int depth = (int) request.getContext().getOrDefault(DEPTH, 0);
    if (depth == MAX_DEPTH) {
      throw LocalParams.refusal("link queries nest more than %s deep".formatted(MAX_DEPTH));
    }
    request.getContext().put(DEPTH, depth + 1);
    try {
      String origin = depth > 0 ? "" : direction.syntax() + ": in its inner query v, ";
      return LocalParams.naming(origin, () -> graph.index().hits(inner, maxHits));
    } finally {
      request.getContext().put(DEPTH, depth);
    }
  }

  /** With the collection in it, since a search through an alias reaches several. */
  private String parameter(SolrQueryRequest request) {
    var cloud = request.getCloudDescriptor();
    String collection = cloud == null ? "" : cloud.getCollectionName();
    return "sanko.solved." + Long.toHexString(Kind.ID.term(collection + this));
  }
}
