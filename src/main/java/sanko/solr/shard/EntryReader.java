package sanko.solr.shard;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.EntryType;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;

/** Reads entries by document number, fastest in rising order. For one thread. */
public final class EntryReader {
  private final List<LeafReaderContext> leaves;
  private final String field;
  private BinaryDocValues values = DocValues.emptyBinary();
  private int base;
  private int end;
  private int last;

  public EntryReader(SolrIndexSearcher searcher) {
    this(searcher, EntryType.fieldIn(searcher.getSchema()));
  }

  EntryReader(SolrIndexSearcher searcher, String field) {
    this.leaves = searcher.getTopReaderContext().leaves();
    this.field = field;
  }

  /** Valid until the next call; null for a document that Sanko has not seen. */
  public @Nullable Entry entry(int document) throws IOException {
    BytesRef bytes = bytes(document);
    return bytes == null ? null : new Entry(bytes);
  }

  @Nullable Header header(int document) throws IOException {
    BytesRef bytes = bytes(document);
    return bytes == null ? null : Entry.header(bytes);
  }

  private @Nullable BytesRef bytes(int document) throws IOException {
    if (document <= last || document >= end) {
      LeafReaderContext leaf = leaves.get(ReaderUtil.subIndex(document, leaves));
      values = DocValues.getBinary(leaf.reader(), field);
      base = leaf.docBase;
      end = base + leaf.reader().maxDoc();
    }
    last = document;
    return values.advanceExact(document - base) ? values.binaryValue() : null;
  }
}
