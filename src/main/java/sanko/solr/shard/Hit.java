package sanko.solr.shard;

import java.util.List;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/**
 * A document in an {@link Answer}.
 *
 * @param references those that were asked for
 * @param terms those of the question that each of these references holds; where no references were
 *     asked for, one array of those that the document holds
 */
public record Hit(Header header, List<StoredReference> references, List<long[]> terms) {

  static Hit of(Header header) {
    return new Hit(header, List.of(), List.of());
  }
}
