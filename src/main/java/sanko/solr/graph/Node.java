package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sanko.link.Work;
import sanko.solr.index.Kind;
import sanko.solr.index.Prints;
import sanko.solr.store.Header;

/** A work in the index, with what linking derives from it. Nodes with one id are equal. */
public final class Node {
  /** A title that more records have says nothing about which are duplicates. */
  static final int MAX_NAMESAKES = 200;

  private final Header header;
  private final Work work;
  private long @Nullable [] keys;
  private long @Nullable [] prints;

  Node(Header header) {
    this.header = header;
    work = Work.of(header.record());
  }

  public String id() {
    return header.id();
  }

  public Header header() {
    return header;
  }

  Work work() {
    return work;
  }

  /** 0 where it is unknown. */
  int year() {
    return Objects.requireNonNullElse(header.record().year(), 0);
  }

  long[] keys() {
    if (keys == null) {
      keys = Kind.RECORD_KEY.terms(work.keys());
    }
    return keys;
  }

  long[] prints() {
    if (prints == null) {
      prints = Prints.of(header.record());
    }
    return prints;
  }

  /** Whether the other is this record or a duplicate of it. */
  boolean isCopyOf(Node other) {
    return equals(other) || (sharesPrint(other) && work.isSameWork(other.work));
  }

  boolean sharesAuthorWith(Node other) {
    return work.sharesAuthor(other.work);
  }

  /** This and its duplicates among the holders of fingerprints, in the order of their ids. */
  List<Node> copiesAmong(Map<Long, List<Node>> holders) {
    List<Node> copies = new ArrayList<>(List.of(this));
    for (long print : prints()) {
      for (Node other : holders.getOrDefault(print, List.of())) {
        if (!copies.contains(other) && isCopyOf(other)) {
          copies.add(other);
        }
      }
    }
    copies.sort(Comparator.comparing(Node::id));
    return copies;
  }

  private boolean sharesPrint(Node other) {
    for (long own : prints()) {
      for (long theirs : other.prints()) {
        if (own == theirs) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Node node && id().equals(node.id());
  }

  @Override
  public int hashCode() {
    return id().hashCode();
  }
}
