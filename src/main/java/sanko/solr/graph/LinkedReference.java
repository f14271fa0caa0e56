package sanko.solr.graph;

import java.util.List;
import java.util.function.Supplier;
import sanko.solr.store.StoredReference;

/**
 * A reference and what it cites.
 *
 * @param links the best record first, then its duplicates; none where the work is not held
 */
public record LinkedReference(
    StoredReference stored, List<Link> links, double score, Supplier<Object> explanation) {}
