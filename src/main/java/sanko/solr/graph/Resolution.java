package sanko.solr.graph;

import java.util.List;
import java.util.function.Supplier;

/** The records that a reference was found to cite, the best first, and why. */
record Resolution(List<Node> targets, double score, Supplier<Object> explanation) {}
