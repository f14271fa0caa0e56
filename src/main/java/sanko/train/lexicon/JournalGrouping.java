package sanko.train.lexicon;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import sanko.text.Chars;
import sanko.train.lexicon.AbbreviationLearner.Pair;

/**
 * How well a facet groups journals.
 *
 * @param together the share of pairs whose full and abbreviated names get one value
 * @param colliding the share of distinct journals whose value another journal has too
 */
record JournalGrouping(int pairs, double together, double colliding) {

  static JournalGrouping measure(List<Pair> pairs, UnaryOperator<String> facet) {
    int together = 0;
    Map<String, String> sameJournal = new HashMap<>();
    for (Pair pair : pairs) {
      sameJournal.put(root(sameJournal, pair.full()), root(sameJournal, pair.abbreviated()));
    }
    Map<String, Set<String>> journalsByValue = new HashMap<>();
    for (Pair pair : pairs) {
      String value = facet.apply(pair.full());
      together += value.equals(facet.apply(pair.abbreviated())) ? 1 : 0;
      journalsByValue
          .computeIfAbsent(value, unused -> new HashSet<>())
          .add(root(sameJournal, pair.full()));
    }
    Collection<Set<String>> groups = journalsByValue.values();
    double journals = groups.stream().flatMap(Set::stream).distinct().count();
    long colliding =
        groups.stream().filter(group -> group.size() > 1).flatMap(Set::stream).distinct().count();
    return new JournalGrouping(
        pairs.size(), together / (double) pairs.size(), colliding / journals);
  }

  /**
   * Pairs are of one journal when they share a name or an abbreviation, letter for letter, apart
   * from a closing qualifier such as "(London)".
   */
  private static String root(Map<String, String> sameJournal, String name) {
    String root = Chars.letters(name.replaceAll(" [(\\[][^)\\]]{2,}[)\\]]?$", ""));
    while (!sameJournal.getOrDefault(root, root).equals(root)) {
      root = sameJournal.getOrDefault(root, root);
    }
    return root;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d pairs, %.1f%% fall together, %.1f%% of journals collide",
        pairs,
        100 * together,
        100 * colliding);
  }
}
