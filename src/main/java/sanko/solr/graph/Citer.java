package sanko.solr.graph;

/** A work that cites another. */
public record Citer(Node work, Node cited) {

  /** Whether the two share an author. */
  public boolean self() {
    return work.sharesAuthorWith(cited);
  }
}
