package sanko.solr.shard;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.Kind;
import sanko.solr.index.Prints;
import sanko.solr.store.Entry;

/** Finds the fingerprints of references that the most documents hold. Ties go to the lower term. */
final class CommonPrints {
  /** Up to this many documents, reading their references beats a walk through every term. */
  private static final int FEW = 500;

  private static final Comparator<Map.Entry<Long, Integer>> RAREST_FIRST =
      Map.Entry.<Long, Integer>comparingByValue()
          .thenComparing(Map.Entry.comparingByKey(Comparator.reverseOrder()));

  private final SolrIndexSearcher searcher;
  private final String field;
  private final EntryReader entries;
  private @Nullable PostingsEnum reused;

  CommonPrints(SolrIndexSearcher searcher, String field, EntryReader entries) {
    this.searcher = searcher;
    this.field = field;
    this.entries = entries;
  }

  Answer top(DocSet documents, int limit) throws IOException {
    PriorityQueue<Map.Entry<Long, Integer>> top = new PriorityQueue<>(RAREST_FIRST);
    if (documents.size() <= FEW) {
      count(documents).entrySet().forEach(count -> offer(count, top, limit));
    } else {
      walk(documents.getBits(), top, limit);
    }
    Map<Long, Integer> counts = new HashMap<>();
    top.forEach(count -> counts.put(count.getKey(), count.getValue()));
    return new Answer(List.of(), counts, floor(top, limit));
  }

  private Map<Long, Integer> count(DocSet documents) throws IOException {
    Map<Long, Integer> counts = new HashMap<>();
    for (DocIterator each = documents.iterator(); each.hasNext(); ) {
      Entry entry = entries.entry(each.nextDoc());
      if (entry != null) {
        entry.references().stream()
            .flatMapToLong(stored -> Arrays.stream(Prints.of(stored.reference())))
            .distinct()
            .forEach(print -> counts.merge(print, 1, Integer::sum));
      }
    }
    return counts;
  }

  private void walk(Bits wanted, PriorityQueue<Map.Entry<Long, Integer>> top, int limit)
      throws IOException {
    var all = MultiTerms.getTerms(searcher.getIndexReader(), field);
    TermsEnum terms = all == null ? TermsEnum.EMPTY : all.iterator();
    TermWalk.over(
        Kind.REFERENCE_PRINT,
        terms,
        term -> {
          int count = terms.docFreq() > floor(top, limit) ? holders(terms, wanted) : 0;
          if (count > 0) {
            offer(Map.entry(term, count), top, limit);
          }
        });
  }

  private int holders(TermsEnum term, Bits wanted) throws IOException {
    PostingsEnum documents = term.postings(reused, PostingsEnum.NONE);
    reused = documents;
    int count = 0;
    while (documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
      count += wanted.get(documents.docID()) ? 1 : 0;
    }
    return count;
  }

  private static int floor(PriorityQueue<Map.Entry<Long, Integer>> top, int limit) {
    return top.size() < limit ? 0 : top.element().getValue();
  }

  private static void offer(
      Map.Entry<Long, Integer> count, PriorityQueue<Map.Entry<Long, Integer>> top, int limit) {
    top.add(count);
    if (top.size() > limit) {
      top.remove();
    }
  }
}
