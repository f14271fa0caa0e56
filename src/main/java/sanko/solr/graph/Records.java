package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import sanko.solr.index.Kind;
import sanko.solr.shard.Answer;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Index;
import sanko.solr.shard.Question;
import sanko.solr.shard.TermSet;
import sanko.solr.store.Header;

/** Looks up visible works by term, many terms at a time, and remembers the latest. */
final class Records {
  private static final int MAX_TERMS_REMEMBERED = 12_000;
  private static final int MAX_WORKS_REMEMBERED = 3000;

  /** Stands for the holders of a term that too many hold. */
  private static final List<Node> TOO_COMMON = new ArrayList<>();

  private final Index index;
  private final Map<Long, List<Node>> holders = new HashMap<>();
  private final Map<String, Node> nodes = new HashMap<>();

  Records(Index index) {
    this.index = index;
  }

  Node node(Header header) {
    return nodes.computeIfAbsent(header.id(), id -> new Node(header));
  }

  /** The holders of each term that at most {@code limit} works hold. Other terms are left out. */
  @SuppressWarnings("ReferenceEquality")
  Map<Long, List<Node>> holders(LongStream wanted, int limit) {
    if (holders.size() > MAX_TERMS_REMEMBERED) {
      holders.clear();
    }
    if (nodes.size() > MAX_WORKS_REMEMBERED) {
      holders.clear();
      nodes.clear();
    }
    TermSet terms = TermSet.of(wanted);
    load(TermSet.of(terms.stream().filter(term -> !holders.containsKey(term))), limit);
    Map<Long, List<Node>> found = new HashMap<>();
    terms.stream()
        .forEach(
            term -> {
              List<Node> held = holders.getOrDefault(term, List.of());
              if (held != TOO_COMMON && held.size() <= limit) {
                found.put(term, held);
              }
            });
    return found;
  }

  private void load(TermSet terms, int limit) {
    Answer answer = index.ask(Question.about(Question.Topic.HOLDERS, terms, limit));
    Map<Long, List<Node>> loaded = new HashMap<>();
    for (Hit hit : answer.hits()) {
      Node node = node(hit.header());
      for (long term : hit.terms().get(0)) {
        loaded.computeIfAbsent(term, first -> new ArrayList<>(2)).add(node);
      }
    }
    answer.counts().keySet().forEach(term -> loaded.put(term, TOO_COMMON));
    terms.stream().forEach(term -> holders.put(term, loaded.getOrDefault(term, List.of())));
  }

  /** Without those that are hidden or absent. */
  Map<String, Node> byId(Collection<String> ids) {
    Map<String, Node> found = new HashMap<>();
    holders(ids.stream().mapToLong(Kind.ID::term), Node.MAX_NAMESAKES).values().stream()
        .flatMap(List::stream)
        .forEach(node -> found.put(node.id(), node));
    return found;
  }

  /** The work that each document is or belongs to, by the work's id, where that is visible. */
  Map<String, Node> works(Collection<Header> documents) {
    Map<String, Node> works =
        byId(documents.stream().filter(each -> each.parent() != null).map(Header::work).toList());
    documents.stream()
        .filter(document -> document.parent() == null)
        .forEach(document -> works.put(document.id(), node(document)));
    return works;
  }

  /** For each work's id, the work and its duplicates in the order of their ids. */
  Map<String, List<Node>> copies(Collection<Node> works) {
    Map<Long, List<Node>> namesakes =
        holders(
            works.stream().flatMapToLong(work -> Arrays.stream(work.prints())), Node.MAX_NAMESAKES);
    Map<String, List<Node>> copies = new HashMap<>();
    for (Node work : works) {
      copies.computeIfAbsent(work.id(), id -> work.copiesAmong(namesakes));
    }
    return copies;
  }
}
