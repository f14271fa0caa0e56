package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.solr.store.Entry;

/** Reads the references at which terms occur, and no others. */
final class Mentions implements Postings.Visitor {
  private final EntryReader entries;
  private final List<Hit> hits = new ArrayList<>();
  private int current = -1;
  private @Nullable Entry entry;

  private Mentions(EntryReader entries) {
    this.entries = entries;
  }

  static List<Hit> in(Postings postings, EntryReader entries) throws IOException {
    Mentions mentions = new Mentions(entries);
    postings.forEach(Integer.MAX_VALUE, mentions);
    return mentions.hits.stream().filter(hit -> !hit.header().id().isEmpty()).toList();
  }

  @Override
  public void visit(int document, int position, long[] terms) throws IOException {
    if (document != current) {
      current = document;
      entry = entries.entry(document);
      if (entry != null) {
        hits.add(new Hit(entry.header(), new ArrayList<>(1), new ArrayList<>(1)));
      }
    }
    if (entry != null && position > 0) {
      Hit hit = hits.get(hits.size() - 1);
      hit.references().add(entry.reference(position - 1));
      hit.terms().add(terms);
    }
  }
}
