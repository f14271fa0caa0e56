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
import org.apache.lucene.util.BytesRef;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.SolrIndexSearcher;
import sanko.solr.index.Kind;
import sanko.solr.index.Prints;
import sanko.solr.store.Entry;

/** Finds the fingerprints of references that the most documents hold. Ties go to the lower term. */
record CommonPrints(SolrIndexSearcher searcher, String field, EntryReader entries) {
  /** Up to this many documents, reading their references beats a walk through every term. */
  private static final int FEW = 500;

  private static final Comparator<Map.Entry<Long, Integer>> RAREST_FIRST =
      Map.Entry.<Long, Integer>comparingByValue()
          .thenComparing(Map.Entry.comparingByKey(Comparator.reverseOrder()));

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
    if (terms.seekCeil(Kind.bytes(Kind.REFERENCE_PRINT.term(0))) == TermsEnum.SeekStatus.END) {
      return;
    }
    PostingsEnum postings = null;
    for (BytesRef bytes = terms.term(); bytes != null; bytes = terms.next()) {
      long term = Kind.ofBytes(bytes);
      if (!Kind.REFERENCE_PRINT.has(term)) {
        return;
      }
      if (terms.docFreq() > floor(top, limit)) {
        postings = terms.postings(postings, PostingsEnum.NONE);
        int count = 0;
        while (postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
          count += wanted.get(postings.docID()) ? 1 : 0;
        }
        if (count > 0) {
          offer(Map.entry(term, count), top, limit);
        }
      }
    }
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
