package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sanko.solr.shard.Answer;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Question;
import sanko.solr.shard.Question.Topic;
import sanko.solr.shard.TermSet;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/**
 * Finds the most cited works that the library does not hold. It takes the commonest fingerprints of
 * references, drops those that link, and gathers the spellings that share a fingerprint with each.
 */
public final class MissingWorks {
  private static final int MAX_PRINTS = 200_000;
  private static final int SAMPLE = 2;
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
      counts = ask(Topic.COUNTS, TermSet.of(counts.keySet()), 0).counts();
    }
    return counts.entrySet().stream()
        .filter(count -> last || !graph.index().isSharded() || count.getValue() > commonest.total())
        .sorted(
            Map.Entry.<Long, Integer>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void gather(List<Long> seeds) {
    // Reading every reference to the library's own most cited works would take too long.
    Map<Long, List<Mention>> samples = mentions(TermSet.of(seeds), SAMPLE);
    Set<StoredReference> held =
        linked(samples.values().stream().flatMap(List::stream).map(Mention::stored).toList());
    samples.values().stream()
        .flatMap(List::stream)
        .filter(mention -> held.contains(mention.stored()))
        .forEach(mention -> seen.addAll(Mention.prints(List.of(mention))));
    List<Missing> works =
        groups(seeds.stream().filter(seed -> !seen.contains(seed)).toList()).stream()
            .map(this::describe)
            .filter(work -> !work.citers().isEmpty())
            .toList();
    held.addAll(linked(works.stream().flatMap(work -> work.variants().stream()).toList()));
    works.stream().filter(work -> Collections.disjoint(held, work.variants())).forEach(found::add);
  }

  /** For each seed, the references that have it, and those that share their other fingerprint. */
  private List<List<Mention>> groups(List<Long> seeds) {
    Map<Long, List<Mention>> mentions = mentions(TermSet.of(seeds), Integer.MAX_VALUE);
    Set<Long> next = Mention.prints(mentions.values().stream().flatMap(List::stream).toList());
    next.removeAll(mentions.keySet());
    mentions.putAll(mentions(TermSet.of(next), Integer.MAX_VALUE));
    List<List<Mention>> groups = new ArrayList<>();
    for (long seed : seeds) {
      if (!seen.contains(seed)) {
        List<Mention> group = new ArrayList<>();
        for (long print : Mention.prints(mentions.getOrDefault(seed, List.of()))) {
          if (seen.add(print)) {
            group.addAll(mentions.getOrDefault(print, List.of()));
          }
        }
        groups.add(group.stream().distinct().toList());
      }
    }
    return groups;
  }

  private Missing describe(List<Mention> group) {
    List<Header> citing = group.stream().map(Mention::citing).toList();
    List<Node> citers = Counts.distinct(List.copyOf(graph.records().works(citing).values()));
    return new Missing(
        Mention.spellings(group, MAX_VARIANTS),
        citers.stream().sorted(Comparator.comparing(Node::id)).toList());
  }

  private Set<StoredReference> linked(List<StoredReference> references) {
    return graph.link(references.stream().distinct().toList()).stream()
        .filter(reference -> !reference.links().isEmpty())
        .map(LinkedReference::stored)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private Map<Long, List<Mention>> mentions(TermSet prints, int limit) {
    Map<Long, List<Mention>> mentions = new HashMap<>();
    for (Hit hit : ask(Topic.MENTIONS, prints, limit).hits()) {
      for (int i = 0; i < hit.references().size(); i++) {
        Mention mention = new Mention(hit.header(), hit.references().get(i));
        String target = mention.stored().target();
        boolean held = target != null && !target.equals(StoredReference.NO_TARGET);
        for (long print : held ? new long[0] : hit.terms().get(i)) {
          mentions.computeIfAbsent(print, first -> new ArrayList<>()).add(mention);
        }
      }
    }
    return mentions;
  }

  private Answer ask(Topic topic, TermSet terms, int limit) {
    return graph.index().ask(new Question(topic, terms, query, "", limit));
  }
}
