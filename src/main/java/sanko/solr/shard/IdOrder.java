package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import sanko.solr.store.Header;

/** Pages through works in the order of the unique key's terms, which needs no docValues. */
record IdOrder(SolrIndexSearcher searcher, EntryReader entries) {
  /** Up to this many documents, reading them all beats a walk through every id. */
  private static final int FEW = 2000;

  static Comparator<Hit> comparator(IndexSchema schema) {
    return Comparator.comparing(hit -> schema.indexableUniqueKey(hit.header().id()));
  }

  List<Hit> page(DocSet documents, String after, int limit) throws IOException {
    IndexSchema schema = searcher.getSchema();
    BytesRef start = after.isEmpty() ? new BytesRef() : schema.indexableUniqueKey(after);
    List<Hit> page = new ArrayList<>();
    if (documents.size() <= FEW) {
      for (DocIterator each = documents.iterator(); each.hasNext(); ) {
        addWork(entries.header(each.nextDoc()), page);
      }
      page.removeIf(hit -> schema.indexableUniqueKey(hit.header().id()).compareTo(start) <= 0);
      return page.stream().sorted(comparator(schema)).limit(limit).toList();
    }
    Bits wanted = documents.getBits();
    String key = schema.getUniqueKeyField().getName();
    TermsEnum ids = MultiTerms.getTerms(searcher.getIndexReader(), key).iterator();
    TermsEnum.SeekStatus found = ids.seekCeil(start);
    BytesRef id = found == TermsEnum.SeekStatus.END ? null : ids.term();
    PostingsEnum postings = null;
    for (; id != null && page.size() < limit; id = ids.next()) {
      postings = ids.postings(postings, PostingsEnum.NONE);
      while (!id.equals(start) && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
        if (wanted.get(postings.docID())) {
          addWork(entries.header(postings.docID()), page);
        }
      }
    }
    return page;
  }

  private static void addWork(@Nullable Header header, List<Hit> page) {
    if (header != null && header.parent() == null && !header.id().isEmpty()) {
      page.add(Hit.of(header));
    }
  }
}
