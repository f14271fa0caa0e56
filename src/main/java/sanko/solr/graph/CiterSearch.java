package sanko.solr.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.link.Linker;
import sanko.solr.index.Kind;
import sanko.solr.shard.Hit;
import sanko.solr.shard.Index;
import sanko.solr.shard.Question;
import sanko.solr.shard.TermSet;
import sanko.solr.store.Header;

/**
 * Follows links backwards. It finds the references that share a key with a work, and resolves each
 * that could cite it just as it would be resolved forwards, so both directions agree.
 */
record CiterSearch(Index index, Records records, Resolver resolver) {

  /** By the id of the cited work. */
  Map<String, List<Citer>> of(Collection<Node> works) {
    // A link to a record counts for each of its duplicates.
    Map<String, List<Node>> copies = records.copies(works);
    Map<Node, List<Node>> standsFor = new HashMap<>();
    for (Node work : works) {
      for (Node copy : copies.getOrDefault(work.id(), List.of())) {
        standsFor.computeIfAbsent(copy, first -> new ArrayList<>()).add(work);
      }
    }
    List<Header> documents = new ArrayList<>();
    List<Resolver.Query> queries = new ArrayList<>();
    collect(byTerm(standsFor.keySet()), documents, queries);
    List<Resolution> resolutions = resolver.resolve(queries);
    Map<String, Node> citing = records.works(documents);
    Map<Node, Set<Node>> citers = new HashMap<>();
    for (int i = 0; i < documents.size(); i++) {
      Node citer = citing.get(documents.get(i).work());
      for (Node target : resolutions.get(i).targets()) {
        for (Node work : standsFor.getOrDefault(target, List.of())) {
          if (citer != null && !citer.isCopyOf(work)) {
            citers.computeIfAbsent(work, first -> new HashSet<>()).add(citer);
          }
        }
      }
    }
    Map<String, List<Citer>> byId = new HashMap<>();
    citers.forEach(
        (work, all) ->
            byId.put(work.id(), all.stream().map(each -> new Citer(each, work)).toList()));
    return byId;
  }

  /** The works by each term of a reference that leads to them. */
  private Map<Long, List<Node>> byTerm(Set<Node> works) {
    Set<Long> usable =
        records
            .holders(
                works.stream().flatMapToLong(work -> Arrays.stream(work.keys())),
                Linker.MAX_HOLDERS)
            .keySet();
    Map<Long, List<Node>> byTerm = new HashMap<>();
    for (Node work : works) {
      byTerm.put(Kind.TARGET.term(work.id()), List.of(work));
      for (long key : work.keys()) {
        if (usable.contains(key)) {
          byTerm
              .computeIfAbsent(Kind.REFERENCE_KEY.from(key), first -> new ArrayList<>())
              .add(work);
        }
      }
    }
    return byTerm;
  }

  private void collect(
      Map<Long, List<Node>> byTerm, List<Header> documents, List<Resolver.Query> queries) {
    Question question =
        Question.about(Question.Topic.MENTIONS, TermSet.of(byTerm.keySet()), Integer.MAX_VALUE);
    Map<Resolver.Query, Boolean> plausible = new HashMap<>();
    for (Hit hit : index.ask(question).hits()) {
      for (int i = 0; i < hit.references().size(); i++) {
        Resolver.Query query = Resolver.Query.of(hit.references().get(i));
        long[] terms = hit.terms().get(i);
        if (query.target() != null
            || plausible.computeIfAbsent(query, first -> couldCiteAny(first, terms, byTerm))) {
          documents.add(hit.header());
          queries.add(query);
        }
      }
    }
  }

  private static boolean couldCiteAny(
      Resolver.Query query, long[] terms, Map<Long, List<Node>> byTerm) {
    Set<Node> tried = new HashSet<>();
    for (long term : terms) {
      for (Node work : byTerm.getOrDefault(term, List.of())) {
        if (tried.add(work) && Linker.plausible(query.citation(), work.work())) {
          return true;
        }
      }
    }
    return false;
  }
}
