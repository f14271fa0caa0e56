package sanko.solr.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.apache.solr.request.SolrQueryRequest;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.Kind;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Index;
import sanko.solr.shard.Question;
import sanko.solr.shard.TermSet;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;

/**
 * The citation graph as one request sees it: as if the documents that its filters hide were not in
 * the index. Links are worked out when they are asked for, so none can be stale. For one thread.
 */
public final class Graph {
  private final Index index;
  private final Records records;
  private final Resolver resolver;

  private Graph(Index index) {
    this.index = index;
    records = new Records(index);
    resolver = new Resolver(records);
  }

  /** The one graph of a request. */
  public static Graph of(SolrQueryRequest request) {
    Graph graph = (Graph) request.getContext().get(Graph.class);
    if (graph == null) {
      graph = new Graph(new Index(request));
      request.getContext().put(Graph.class, graph);
    }
    return graph;
  }

  public Index index() {
    return index;
  }

  /** The visible work with this id, or null. */
  public @Nullable Node work(String id) {
    return records.byId(List.of(id)).get(id);
  }

  /** For each work, the smallest id among it and its duplicates. */
  public List<String> firstCopies(List<Header> works) {
    Map<String, List<Node>> copies = records.copies(works.stream().map(records::node).toList());
    return works.stream()
        .map(work -> copies.getOrDefault(work.id(), List.of(records.node(work))).get(0).id())
        .toList();
  }

  /** For each work, the other works that cite it, once each. A part stands for its work. */
  public List<List<Citer>> citers(List<Header> documents) {
    Map<String, Node> works = records.works(documents);
    Map<String, List<Citer>> citers = new CiterSearch(index, records, resolver).of(works.values());
    return documents.stream()
        .map(document -> citers.getOrDefault(document.work(), List.of()))
        .toList();
  }

  /** For each document, its references and then those of its parts, with their links. */
  public List<List<LinkedReference>> references(List<Header> documents) {
    return link(documents, lists(documents, Map.of()));
  }

  /**
   * For each document, its references and then those of its parts, in the order of their ids.
   *
   * @param known by id, references that replace what the index has committed
   */
  public List<List<StoredReference>> lists(
      List<Header> documents, Map<String, List<StoredReference>> known) {
    LongStream own =
        documents.stream()
            .filter(each -> !known.containsKey(each.id()))
            .mapToLong(each -> (each.parent() == null ? Kind.ID : Kind.PART).term(each.id()));
    LongStream parts = documents.stream().mapToLong(each -> Kind.PARENT.term(each.id()));
    TermSet terms = TermSet.of(LongStream.concat(own, parts));
    Map<String, List<StoredReference>> byId = new HashMap<>();
    Map<String, Set<String>> partsByWork = new HashMap<>();
    for (Hit hit : index.ask(Question.about(Question.Topic.LISTS, terms, 0)).hits()) {
      Header header = hit.header();
      byId.put(header.id(), hit.references());
      if (header.parent() != null) {
        partsByWork.computeIfAbsent(header.work(), first -> new TreeSet<>()).add(header.id());
      }
    }
    byId.putAll(known);
    List<List<StoredReference>> lists = new ArrayList<>();
    for (Header document : documents) {
      List<StoredReference> list = new ArrayList<>(byId.getOrDefault(document.id(), List.of()));
      for (String part : partsByWork.getOrDefault(document.id(), Set.of())) {
        list.addAll(byId.getOrDefault(part, List.of()));
      }
      lists.add(list);
    }
    return lists;
  }

  /** Links each document's list. */
  public List<List<LinkedReference>> link(
      List<Header> documents, List<List<StoredReference>> lists) {
    Map<String, Node> works = records.works(documents);
    List<LinkedReference> all = link(lists.stream().flatMap(List::stream).toList());
    List<List<LinkedReference>> linked = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < documents.size(); i++) {
      Node citing = works.get(documents.get(i).work());
      List<LinkedReference> list = all.subList(start, start + lists.get(i).size());
      linked.add(citing == null ? list : list.stream().map(each -> from(citing, each)).toList());
      start += list.size();
    }
    return linked;
  }

  /** Links references that belong to no document. */
  public List<LinkedReference> link(List<StoredReference> references) {
    List<Resolution> resolutions =
        resolver.resolve(references.stream().map(Resolver.Query::of).toList());
    Map<String, List<Node>> copies =
        records.copies(resolutions.stream().flatMap(each -> each.targets().stream()).toList());
    List<LinkedReference> linked = new ArrayList<>(references.size());
    for (int i = 0; i < references.size(); i++) {
      Resolution resolution = resolutions.get(i);
      Set<Node> targets = new LinkedHashSet<>(resolution.targets());
      resolution
          .targets()
          .forEach(each -> targets.addAll(copies.getOrDefault(each.id(), List.of())));
      List<Link> links = targets.stream().map(target -> new Link(null, target)).toList();
      linked.add(
          new LinkedReference(
              references.get(i), links, resolution.score(), resolution.explanation()));
    }
    return linked;
  }

  /** A document's own citation, as on a cover page, links to nothing. */
  private static LinkedReference from(Node citing, LinkedReference reference) {
    List<Link> links =
        reference.links().stream()
            .map(Link::target)
            .filter(target -> !citing.isCopyOf(target))
            .map(target -> new Link(citing, target))
            .toList();
    return new LinkedReference(
        reference.stored(), links, reference.score(), reference.explanation());
  }

  Records records() {
    return records;
  }
}
