package sanko.solr.shard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What shards make of a {@link Question}. Its topic says which parts are filled.
 *
 * @param counts of documents, by term
 */
public record Answer(List<Hit> hits, Map<Long, Integer> counts, long total) {
  static final Answer EMPTY = new Answer(List.of(), Map.of(), 0);

  static Answer of(List<Hit> hits) {
    return new Answer(hits, Map.of(), 0);
  }

  static Answer merge(List<Answer> answers) {
    List<Hit> hits = new ArrayList<>();
    Map<Long, Integer> counts = new HashMap<>();
    long total = 0;
    for (Answer answer : answers) {
      hits.addAll(answer.hits);
      answer.counts.forEach((term, count) -> counts.merge(term, count, Integer::sum));
      total += answer.total;
    }
    return new Answer(hits, counts, total);
  }
}
