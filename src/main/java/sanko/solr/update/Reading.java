package sanko.solr.update;

import java.util.List;
import sanko.solr.store.Entry;
import sanko.solr.store.StoredReference;

/** A document's references, how the search for them went, and the model that parsed them. */
record Reading(List<StoredReference> references, String status, String model) {

  static Reading of(Entry entry) {
    return new Reading(entry.references(), entry.header().status(), entry.header().model());
  }
}
