package sanko.link;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.document.Publication;
import sanko.normalize.Reference;

/**
 * Records in memory to link references to, by the same keys and rules as in Solr. Immutable.
 *
 * <pre>{@code
 * String id = Catalogue.of(records).match(Sanko.load().parse(printed)).target();
 * }</pre>
 */
public final class Catalogue {
  private final List<Work> works;
  private final KeyIndex index;

  private Catalogue(List<Work> works) {
    this.works = works;
    index = new KeyIndex(works.parallelStream().map(Work::keys).toList());
  }

  /** As in Solr, a record replaces an earlier one with its id. Texts are not kept. */
  public static Catalogue of(List<Publication> records) {
    Map<String, Work> byId = new LinkedHashMap<>();
    for (Publication record : records) {
      byId.put(record.id(), Work.of(record.describing(record.id(), null)));
    }
    return new Catalogue(List.copyOf(byId.values()));
  }

  /** Whether no record has the metadata to be found by. */
  public boolean isEmpty() {
    return index.isEmpty();
  }

  public Decision match(Reference reference) {
    Citation citation = Citation.of(reference);
    Set<Work> candidates = new HashSet<>();
    for (long key : citation.keys()) {
      index.forEachHolder(key, Linker.MAX_HOLDERS, position -> candidates.add(works.get(position)));
    }
    return Linker.decide(citation, candidates);
  }
}
