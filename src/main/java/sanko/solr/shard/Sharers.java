package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sanko.solr.store.Header;

/** Ranks documents by how many different works they cite from a list of fingerprints. */
final class Sharers implements Postings.Visitor {
  private final List<Sharer> sharers = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();

  /** The documents of the best works, one each; ties go by id, as they do between shards. */
  static List<Hit> top(Postings postings, EntryReader entries, int limit) throws IOException {
    Sharers counted = new Sharers();
    postings.forEach(Integer.MAX_VALUE, counted);
    List<Sharer> ranked = counted.sharers;
    ranked.sort(Comparator.comparingInt(sharer -> -sharer.terms.size()));
    List<Hit> hits = new ArrayList<>();
    Set<String> works = new HashSet<>();
    int least = 0;
    for (Sharer sharer : ranked) {
      if (sharer.terms.size() < least) {
        break;
      }
      Header header = entries.header(sharer.document);
      if (header != null && !header.id().isEmpty() && works.add(header.work())) {
        hits.add(new Hit(header, List.of(), sharer.terms));
        least = hits.size() == limit ? sharer.terms.size() : least;
      }
    }
    return hits.stream()
        .sorted(
            Comparator.comparingInt((Hit hit) -> -hit.terms().size())
                .thenComparing(hit -> hit.header().work()))
        .limit(limit)
        .toList();
  }

  @Override
  public void visit(int document, int position, long[] terms) {
    if (sharers.isEmpty() || sharers.get(sharers.size() - 1).document != document) {
      sharers.add(new Sharer(document, new ArrayList<>(2)));
      seen.clear();
    }
    if (Arrays.stream(terms).noneMatch(seen::contains)) {
      sharers.get(sharers.size() - 1).terms.add(terms);
    }
    Arrays.stream(terms).forEach(seen::add);
  }

  private record Sharer(int document, List<long[]> terms) {}
}
