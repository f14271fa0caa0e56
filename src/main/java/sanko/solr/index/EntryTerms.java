package sanko.solr.index;

import java.util.function.LongConsumer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import sanko.link.Citation;
import sanko.link.Work;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/**
 * The terms of an entry. The record's are at position 0, and all of the n-th reference's at
 * position n, so that a phrase query with no distance matches within one reference.
 */
public final class EntryTerms extends TokenStream {
  private final BytesTermAttribute bytes = addAttribute(BytesTermAttribute.class);
  private final PositionIncrementAttribute increment =
      addAttribute(PositionIncrementAttribute.class);
  private final BytesRef buffer = Kind.buffer();
  private final LongConsumer collector = this::add;
  private final Entry entry;

  private long[] terms = new long[64];
  private int size;
  private int next;
  private int position = -1;

  public EntryTerms(Entry entry) {
    this.entry = entry;
  }

  @Override
  public void reset() {
    size = 0;
    next = 0;
    position = -1;
  }

  @Override
  public boolean incrementToken() {
    int skipped = 0;
    while (next == size) {
      if (position == entry.size()) {
        return false;
      }
      size = 0;
      next = 0;
      skipped++;
      if (++position == 0) {
        addRecord(entry.header());
      } else {
        addReference(entry.reference(position - 1));
      }
    }
    bytes.setBytesRef(Kind.bytes(terms[next++], buffer));
    increment.setPositionIncrement(skipped);
    return true;
  }

  private void addRecord(Header header) {
    if (header.id().isEmpty()) {
      return;
    }
    if (header.parent() != null) {
      add(Kind.PART.term(header.id()));
      add(Kind.PARENT.term(header.parent()));
      return;
    }
    add(Kind.ID.term(header.id()));
    addAll(Prints.of(header.record()));
    addAll(Kind.RECORD_KEY.terms(Work.of(header.record()).keys()));
  }

  /** The terms by which users search for a reference. */
  public static void searchTerms(StoredReference stored, LongConsumer terms) {
    Reference reference = stored.reference();
    for (Name name : reference.creators()) {
      AuthorTerms.index(name, terms);
    }
    WordHashes.forEach(reference.title(), word -> terms.accept(Kind.TITLE_WORD.term(word)));
    addKnown(Kind.JOURNAL, stored.journal(), terms);
    addKnown(Kind.VOLUME, WordHashes.hash(reference.volume()), terms);
    addKnown(Kind.YEAR, reference.year(), terms);
    addKnown(Kind.DOI, WordHashes.hash(reference.doi()), terms);
  }

  private void addReference(StoredReference stored) {
    Reference reference = stored.reference();
    searchTerms(stored, collector);
    addAll(Prints.of(reference));
    if (stored.target() == null) {
      addAll(Kind.REFERENCE_KEY.terms(Citation.of(stored.linkable()).keys()));
    } else if (!stored.target().equals(StoredReference.NO_TARGET)) {
      add(Kind.TARGET.term(stored.target()));
    }
  }

  private static void addKnown(Kind kind, long value, LongConsumer terms) {
    if (value != 0) {
      terms.accept(kind.term(value));
    }
  }

  private void addAll(long[] more) {
    for (long term : more) {
      add(term);
    }
  }

  private void add(long term) {
    terms = ArrayUtil.grow(terms, size + 1);
    terms[size++] = term;
  }
}
