package sanko.solr.graph;

import org.jspecify.annotations.Nullable;

/**
 * From a work to one that it cites.
 *
 * @param citing null for a pasted reference, and for one of a part whose work is not visible
 */
public record Link(@Nullable Node citing, Node target) {

  /** Whether the two share an author. */
  public boolean self() {
    return citing != null && citing.sharesAuthorWith(target);
  }
}
