package sanko.solr.graph;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sanko.solr.index.Prints;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/** A reference and the document that holds it. */
record Mention(Header citing, StoredReference stored) {

  /** One for each text: the most often printed first, then the most surely parsed. */
  static List<StoredReference> spellings(List<Mention> mentions, int limit) {
    return mentions.stream()
        .sorted(Comparator.comparing(mention -> mention.citing().id()))
        .map(Mention::stored)
        .collect(groupingBy(StoredReference::unmarked))
        .values()
        .stream()
        .sorted(
            Comparator.comparingInt((List<StoredReference> same) -> -same.size())
                .thenComparingDouble(same -> -same.get(0).reference().confidence())
                .thenComparing(same -> same.get(0).unmarked()))
        .limit(limit)
        .map(same -> same.get(0))
        .toList();
  }

  static Set<Long> prints(List<Mention> mentions) {
    Set<Long> prints = new HashSet<>();
    for (Mention mention : mentions) {
      Arrays.stream(Prints.of(mention.stored().reference())).forEach(prints::add);
    }
    return prints;
  }
}
