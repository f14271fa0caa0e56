package sanko.solr.shard;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.LongPredicate;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IntroSorter;
import sanko.solr.index.Kind;

/** Where some terms occur among the visible documents, ordered by document, then position. */
final class Postings {
  private final TermSet terms;
  private final int[] counts;

  /** Document in the high half, position in the low. */
  private long[] places = new long[64];

  private int[] termIndexes = new int[64];
  private int size;

  private Postings(TermSet terms) {
    this.terms = terms;
    counts = new int[terms.size()];
  }

  /** Reads each term until it has been seen in {@code limit} documents. */
  static Postings read(
      IndexSearcher searcher,
      String field,
      Bits visible,
      TermSet terms,
      int limit,
      boolean positions)
      throws IOException {
    Postings found = new Postings(terms);
    BytesRef buffer = Kind.buffer();
    for (LeafReaderContext leaf : searcher.getTopReaderContext().leaves()) {
      TermsEnum dictionary = Terms.getTerms(leaf.reader(), field).iterator();
      LongPredicate mayHold = RecordSieve.of(leaf.reader(), field, terms.size());
      PostingsEnum postings = null;
      for (int term = 0; term < terms.size(); term++) {
        if (found.counts[term] < limit
            && mayHold.test(terms.get(term))
            && dictionary.seekExact(Kind.bytes(terms.get(term), buffer))) {
          postings =
              dictionary.postings(postings, positions ? PostingsEnum.POSITIONS : PostingsEnum.NONE);
          found.addAll(term, postings, leaf.docBase, visible, limit, positions);
        }
      }
    }
    return found;
  }

  private void addAll(
      int term, PostingsEnum postings, int base, Bits visible, int limit, boolean positions)
      throws IOException {
    while (counts[term] < limit && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
      int document = base + postings.docID();
      if (!visible.get(document)) {
        continue;
      }
      counts[term]++;
      for (int left = positions ? postings.freq() : 1; left > 0; left--) {
        places = ArrayUtil.grow(places, size + 1);
        termIndexes = ArrayUtil.grow(termIndexes, size + 1);
        places[size] = (long) document << Integer.SIZE | (positions ? postings.nextPosition() : 0);
        termIndexes[size++] = term;
      }
    }
  }

  /** In how many documents the term with this index was seen. */
  int count(int term) {
    return counts[term];
  }

  /**
   * Visits each place in order, with those of its terms that at most {@code limit} documents hold.
   */
  void forEach(int limit, Visitor visitor) throws IOException {
    sort();
    long[] held = new long[16];
    for (int i = 0; i < size; ) {
      long place = places[i];
      int length = 0;
      for (; i < size && places[i] == place; i++) {
        long term = terms.get(termIndexes[i]);
        if (counts[termIndexes[i]] <= limit && (length == 0 || held[length - 1] != term)) {
          held = ArrayUtil.grow(held, length + 1);
          held[length++] = term;
        }
      }
      if (length > 0) {
        visitor.visit((int) (place >>> Integer.SIZE), (int) place, Arrays.copyOf(held, length));
      }
    }
  }

  private void sort() {
    new IntroSorter() {
      private long pivotPlace;
      private int pivotTerm;

      @Override
      protected void setPivot(int i) {
        pivotPlace = places[i];
        pivotTerm = termIndexes[i];
      }

      @Override
      protected int comparePivot(int j) {
        return pivotPlace != places[j]
            ? Long.compare(pivotPlace, places[j])
            : Integer.compare(pivotTerm, termIndexes[j]);
      }

      @Override
      protected void swap(int i, int j) {
        long place = places[i];
        places[i] = places[j];
        places[j] = place;
        int term = termIndexes[i];
        termIndexes[i] = termIndexes[j];
        termIndexes[j] = term;
      }
    }.sort(0, size);
  }

  /** Receives one position of one document. */
  interface Visitor {
    void visit(int document, int position, long[] terms) throws IOException;
  }
}
