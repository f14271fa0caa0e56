package sanko.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** Sorted: a key in the high bits, and the position of a record that holds it in the others. */
  private final long[] postings;

  private final long positionMask;

  private Catalogue(List<Work> works) {
    this.works = works;
    positionMask = (Long.highestOneBit(works.size() | 1) << 1) - 1;
    List<long[]> keys = works.parallelStream().map(Work::keys).toList();
    postings = new long[keys.stream().mapToInt(some -> some.length).sum()];
    int size = 0;
    for (int position = 0; position < works.size(); position++) {
      for (long key : keys.get(position)) {
        postings[size++] = (key & ~positionMask) | position;
      }
    }
    Arrays.parallelSort(postings);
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
    return postings.length == 0;
  }

  public Decision match(Reference reference) {
    Citation citation = Citation.of(reference);
    List<Work> candidates = new ArrayList<>();
    for (long key : citation.keys()) {
      long prefix = key & ~positionMask;
      int found = Arrays.binarySearch(postings, prefix);
      int start = found < 0 ? -found - 1 : found;
      if (holds(start + Linker.MAX_HOLDERS, prefix)) {
        continue;
      }
      for (int at = start; holds(at, prefix); at++) {
        Work work = works.get((int) (postings[at] & positionMask));
        if (!candidates.contains(work)) {
          candidates.add(work);
        }
      }
    }
    return Linker.decide(citation, candidates);
  }

  private boolean holds(int at, long prefix) {
    return at < postings.length && (postings[at] & ~positionMask) == prefix;
  }
}
