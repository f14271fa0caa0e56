package sanko.solr.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sanko.link.Citation;
import sanko.link.Decision;
import sanko.link.Linker;
import sanko.solr.index.Kind;
import sanko.solr.store.StoredReference;

/** Decides what references cite, as {@code sanko match} does, with the index as the catalogue. */
record Resolver(Records records) {
  private static final int BATCH = 5000;

  /** A reference as the linker reads it, and the target that a curator gave it. */
  record Query(Citation citation, @Nullable String target) {
    static Query of(StoredReference stored) {
      return new Query(Citation.of(stored.linkable()), stored.target());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Query that
          && citation.reference().equals(that.citation.reference())
          && Objects.equals(target, that.target);
    }

    @Override
    public int hashCode() {
      return citation.reference().raw().hashCode();
    }
  }

  /** Equal queries are decided once: a much cited work is cited in far fewer ways. */
  List<Resolution> resolve(List<Query> queries) {
    Map<Query, Resolution> resolutions = new HashMap<>();
    for (List<Query> batch : Batches.of(queries.stream().distinct().toList(), BATCH)) {
      List<long[]> keys = batch.stream().map(Resolver::keys).toList();
      Map<Long, List<Node>> holders =
          records.holders(keys.stream().flatMapToLong(Arrays::stream), Linker.MAX_HOLDERS);
      Map<String, Node> chosen =
          records.byId(batch.stream().map(Query::target).filter(Objects::nonNull).toList());
      for (int i = 0; i < batch.size(); i++) {
        Query query = batch.get(i);
        resolutions.put(
            query,
            query.target() == null
                ? decide(query.citation(), keys.get(i), holders)
                : curated(chosen.get(query.target())));
      }
    }
    return queries.stream().map(resolutions::get).toList();
  }

  private static long[] keys(Query query) {
    return query.target() == null ? Kind.RECORD_KEY.terms(query.citation().keys()) : new long[0];
  }

  private static Resolution decide(Citation citation, long[] keys, Map<Long, List<Node>> holders) {
    Map<String, Node> candidates = new HashMap<>();
    for (long key : keys) {
      for (Node holder : holders.getOrDefault(key, List.of())) {
        candidates.put(holder.id(), holder);
      }
    }
    Decision decision =
        Linker.decide(citation, candidates.values().stream().map(Node::work).toList());
    List<Node> targets =
        decision.targets().stream().map(work -> candidates.get(work.id())).toList();
    return new Resolution(targets, decision.score(), decision::explanation);
  }

  private static Resolution curated(@Nullable Node target) {
    return new Resolution(
        target == null ? List.of() : List.of(target), 1, () -> List.of("decided by a curator"));
  }
}
