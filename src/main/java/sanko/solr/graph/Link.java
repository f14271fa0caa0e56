package sanko.solr.graph;

/**
 * A document that a reference cites.
 *
 * @param self whether it shares an author with the citing work
 */
public record Link(Node target, boolean self) {}
