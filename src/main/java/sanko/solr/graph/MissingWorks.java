package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.solr.index.Prints;
import sanko.solr.shard.Answer;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Question;
import sanko.solr.shard.Question.Topic;
import sanko.solr.shard.Terms;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/**
 * Finds the most cited works that the library does not hold. It takes the commonest fingerprints of
 * references, drops those that link, and gathers the spellings that share a fingerprint with each.
 */
public final class MissingWorks {
  private static final int MAX_PRINTS = 200_000;
  private static final int SAMPLE = 3;
  private static final int MAX_VARIANTS = 10;

  private final Graph graph;
  private final String query;
  private final Set<Long> seen = new HashSet<>();
  private final List<Missing> found = new ArrayList<>();

  /**
   * A work that is not held.
   *
   * @param variants ways in which it is cited, the commonest first
   */
  public record Missing(List<StoredReference> variants, List<Node> citers) {}

  private record Mention(Header citing, StoredReference stored) {}

  /** Among the references of the query's hits, or of all documents for "". */
  public MissingWorks(Graph graph, String query) {
    this.graph = graph;
    this.query = query;
  }

  public List<Missing> top(int rows) {
    // Grouping adds to counts, so the commonest fingerprints are not quite the commonest works.
    int wanted = rows + rows / 2 + 5;
    for (int limit = 50 * wanted; found.size() < wanted; limit *= 8) {
      Answer commonest = graph.index().ask(Question.about(Topic.COMMONEST, query, limit));
      boolean last = commonest.total() == 0 || limit > MAX_PRINTS;
      for (List<Long> seeds : Batches.of(ranked(commonest, last), 2 * wanted)) {
        if (found.size() < wanted) {
          gather(seeds.stream().filter(seed -> !seen.contains(seed)).toList());
        }
      }
      if (last) {
        break;
      }
    }
    return found.stream()
        .sorted(Comparator.comparingInt(missing -> -missing.citers().size()))
        .limit(rows)
        .toList();
  }

  /** Unless it is the last try, only those that no fingerprint left out by a shard can outrank. */
  private List<Long> ranked(Answer commonest, boolean last) {
    Map<Long, Integer> counts = commonest.counts();
    if (graph.index().isSharded() && commonest.total() > 0) {
      counts = ask(Topic.COUNTS, Terms.of(counts.keySet()), 0).counts();
    }
    return counts.entrySet().stream()
        .filter(count -> last || !graph.index().isSharded() || count.getValue() > commonest.total())
        .sorted(
            Map.Entry.<Long, Integer>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void gather(List<Long> all) {
    List<Long> seeds = withoutPlainlyHeld(all);
    Map<Long, List<Mention>> mentions = mentions(Terms.of(seeds), Integer.MAX_VALUE);
    Set<Long> next = printsOf(mentions.values().stream().flatMap(List::stream).toList());
    next.removeAll(mentions.keySet());
    mentions.putAll(mentions(Terms.of(next), Integer.MAX_VALUE));
    List<List<Mention>> groups = new ArrayList<>();
    for (long seed : seeds) {
      if (!seen.contains(seed)) {
        Set<Long> prints = printsOf(mentions.getOrDefault(seed, List.of()));
        prints.removeAll(seen);
        seen.addAll(prints);
        groups.add(
            prints.stream()
                .flatMap(print -> mentions.getOrDefault(print, List.of()).stream())
                .toList());
      }
    }
    groups.removeIf(List::isEmpty);
    List<List<StoredReference>> variants = groups.stream().map(MissingWorks::variants).toList();
    List<LinkedReference> linked = graph.link(variants.stream().map(each -> each.get(0)).toList());
    for (int i = 0; i < groups.size(); i++) {
      List<Header> citing = groups.get(i).stream().map(Mention::citing).toList();
      List<Node> citers = Counts.distinct(List.copyOf(graph.records().works(citing).values()));
      if (linked.get(i).links().isEmpty() && !citers.isEmpty()) {
        found.add(
            new Missing(
                variants.get(i), citers.stream().sorted(Comparator.comparing(Node::id)).toList()));
      }
    }
  }

  /** Reading every reference to each of the library's own most cited works would take too long. */
  private List<Long> withoutPlainlyHeld(List<Long> seeds) {
    Map<Long, List<Mention>> samples = mentions(Terms.of(seeds), SAMPLE);
    List<StoredReference> all =
        samples.values().stream().flatMap(List::stream).map(Mention::stored).toList();
    Set<StoredReference> unlinked = new HashSet<>();
    graph.link(all).stream()
        .filter(each -> each.links().isEmpty())
        .forEach(each -> unlinked.add(each.stored()));
    samples.forEach(
        (seed, sample) -> {
          if (sample.stream().map(Mention::stored).noneMatch(unlinked::contains)) {
            seen.add(seed);
          }
        });
    return seeds.stream().filter(seed -> !seen.contains(seed)).toList();
  }

  /** Distinct by their text without its marker: the most often printed first, then the surest. */
  private static List<StoredReference> variants(List<Mention> group) {
    Map<String, List<Mention>> byText = new HashMap<>();
    group.forEach(
        mention ->
            byText
                .computeIfAbsent(mention.stored().unmarked(), first -> new ArrayList<>())
                .add(mention));
    Comparator<Mention> byCiter = Comparator.comparing(mention -> mention.citing().id());
    byText.values().forEach(same -> same.sort(byCiter));
    return byText.values().stream()
        .sorted(
            Comparator.comparingInt((List<Mention> same) -> -same.size())
                .thenComparingDouble(same -> -same.get(0).stored().reference().confidence())
                .thenComparing(same -> same.get(0).stored().reference().raw()))
        .limit(MAX_VARIANTS)
        .map(same -> same.get(0).stored())
        .toList();
  }

  private Map<Long, List<Mention>> mentions(Terms prints, int limit) {
    Map<Long, List<Mention>> mentions = new HashMap<>();
    for (Hit hit : ask(Topic.MENTIONS, prints, limit).hits()) {
      for (int i = 0; i < hit.references().size(); i++) {
        Mention mention = new Mention(hit.header(), hit.references().get(i));
        for (long print : hit.terms().get(i)) {
          mentions.computeIfAbsent(print, first -> new ArrayList<>()).add(mention);
        }
      }
    }
    return mentions;
  }

  private static Set<Long> printsOf(List<Mention> mentions) {
    Set<Long> prints = new HashSet<>();
    mentions.forEach(
        each -> Arrays.stream(Prints.of(each.stored().reference())).forEach(prints::add));
    return prints;
  }

  private Answer ask(Topic topic, Terms terms, int limit) {
    return graph.index().ask(new Question(topic, terms, query, "", limit));
  }
}
