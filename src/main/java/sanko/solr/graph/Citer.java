package sanko.solr.graph;

/**
 * A work that cites another.
 *
 * @param self whether the two share an author
 */
public record Citer(Node work, boolean self) {}
