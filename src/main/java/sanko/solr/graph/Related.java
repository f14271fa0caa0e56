package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.solr.index.Prints;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Question;
import sanko.solr.shard.TermSet;
import sanko.solr.store.StoredReference;

/** The works that are close to one work in the graph. */
public final class Related {
  private static final int MAX_CITERS_READ = 500;
  private static final int MAX_SPELLINGS_LINKED = 1000;

  private final Graph graph;
  private final Node work;
  private final List<Node> citers;

  /** A work and the number of references, or of citers, that it shares. */
  public record Neighbour(Node work, int count) {}

  public Related(Graph graph, Node work) {
    this.graph = graph;
    this.work = work;
    citers =
        Counts.distinct(
            graph.citers(List.of(work.header())).get(0).stream().map(Citer::work).toList());
  }

  public int citers() {
    return citers.size();
  }

  /** Co-citation reads only the newest citers of a work that has very many. */
  public int citersRead() {
    return Math.min(citers.size(), MAX_CITERS_READ);
  }

  /** Those that cite the same works, whether the library holds them or not. */
  public List<Neighbour> bySharedReferences(int rows) {
    TermSet prints =
        TermSet.of(
            graph.lists(List.of(work.header()), Map.of()).get(0).stream()
                .flatMapToLong(stored -> Arrays.stream(Prints.of(stored.reference()))));
    // Room for the work itself, duplicates, and parts whose work is hidden.
    int limit = 2 * rows + 20;
    List<Hit> hits =
        graph.index().ask(Question.about(Question.Topic.SHARERS, prints, limit)).hits();
    Map<String, Node> works = graph.records().works(hits.stream().map(Hit::header).toList());
    Map<Node, Integer> shared = new HashMap<>();
    for (Hit hit : hits) {
      Node sharer = works.get(hit.header().work());
      if (sharer != null) {
        shared.merge(sharer, hit.terms().size(), Math::max);
      }
    }
    return best(shared, rows);
  }

  /** Those that are cited together with it. */
  public List<Neighbour> byCoCitation(int rows) {
    List<CitedForm> spellings = commonestSpellings();
    List<LinkedReference> linked = graph.link(spellings.stream().map(CitedForm::example).toList());
    Map<Node, Set<Node>> together = new HashMap<>();
    for (int i = 0; i < spellings.size(); i++) {
      for (Link link : linked.get(i).links()) {
        Set<Node> both = together.computeIfAbsent(link.target(), first -> new HashSet<>());
        spellings.get(i).citers().stream()
            .filter(citer -> !citer.isCopyOf(link.target()))
            .forEach(both::add);
      }
    }
    Map<Node, Integer> counts = new HashMap<>();
    together.forEach((target, both) -> counts.put(target, both.size()));
    return best(counts, rows);
  }

  /** References with the same fingerprints are linked once, since linking is the costly step. */
  private List<CitedForm> commonestSpellings() {
    List<Node> newest =
        citers.stream()
            .sorted(Comparator.comparingInt((Node citer) -> -citer.year()).thenComparing(Node::id))
            .limit(MAX_CITERS_READ)
            .toList();
    List<List<StoredReference>> lists =
        graph.lists(newest.stream().map(Node::header).toList(), Map.of());
    Map<List<Object>, CitedForm> spellings = new LinkedHashMap<>();
    for (int i = 0; i < newest.size(); i++) {
      for (StoredReference stored : lists.get(i)) {
        spellings
            .computeIfAbsent(CitedForm.key(stored), key -> new CitedForm(stored, new HashSet<>()))
            .citers()
            .add(newest.get(i));
      }
    }
    return spellings.values().stream()
        .sorted(Comparator.comparingInt(spelling -> -spelling.citers().size()))
        .limit(MAX_SPELLINGS_LINKED)
        .toList();
  }

  private List<Neighbour> best(Map<Node, Integer> counts, int rows) {
    return Counts.distinct(new ArrayList<>(counts.keySet())).stream()
        .filter(other -> !other.isCopyOf(work))
        .map(other -> new Neighbour(other, counts.getOrDefault(other, 0)))
        .filter(neighbour -> neighbour.count() > 0)
        .sorted(
            Comparator.comparingInt((Neighbour each) -> -each.count())
                .thenComparing(each -> each.work().id()))
        .limit(rows)
        .toList();
  }

  private record CitedForm(StoredReference example, Set<Node> citers) {
    static List<Object> key(StoredReference stored) {
      long[] prints = Prints.of(stored.reference());
      return stored.corrected() || prints.length == 0
          ? List.of(stored)
          : List.of(prints[0], prints[prints.length - 1], stored.reference().year());
    }
  }
}
