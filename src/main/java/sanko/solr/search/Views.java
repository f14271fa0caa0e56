package sanko.solr.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import sanko.solr.graph.Batches;
import sanko.solr.graph.Counts;
import sanko.solr.graph.Graph;
import sanko.solr.graph.Link;
import sanko.solr.graph.LinkedReference;
import sanko.solr.graph.MissingWorks;
import sanko.solr.graph.Node;
import sanko.solr.graph.Related;
import sanko.solr.shard.Index;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;
import sanko.solr.update.Pipeline;

/** The views of the handler at /citations, which docs/queries.md describes. */
public final class Views {
  private static final String NAMES = "graph, counts, match, related, missing or about";
  private static final int MAX_PAGE = 10_000;
  private static final int MAX_ROWS = 1000;
  private static final int MAX_CITERS_SHOWN = 10;

  private final SolrQueryRequest request;
  private final SolrParams params;
  private final SolrQueryResponse response;

  /** As sent, since Solr takes ${…} for a macro, and references and ids are plain text. */
  private final SolrParams verbatim;

  public Views(SolrQueryRequest request, SolrQueryResponse response) {
    this.request = request;
    this.params = request.getParams();
    this.response = response;
    this.verbatim = request.getOriginalParams();
  }

  public void write() {
    switch (params.get("view", "")) {
      case "graph" -> page(this::links);
      case "counts" -> page(this::counts);
      case "match" -> match();
      case "related" -> related();
      case "missing" -> missing();
      case "about" -> About.write(request, response);
      default ->
          throw LocalParams.refusal(
              "view must be %s, not \"%s\"".formatted(NAMES, params.get("view", "")));
    }
  }

  private void page(Function<List<Header>, List<Map<String, Object>>> describe) {
    int rows = LocalParams.number(params, CommonParams.ROWS, 200, MAX_PAGE);
    Index index = graph().index();
    List<Header> works =
        LocalParams.naming("q: ", () -> index.page(query(), verbatim.get("after", ""), rows));
    response.add(
        "documents", Batches.of(works).stream().map(describe).flatMap(List::stream).toList());
    if (works.size() == rows) {
      response.add("next", works.get(rows - 1).id());
    }
  }

  private List<Map<String, Object>> links(List<Header> works) {
    boolean items = LocalParams.flag(params, "items", false);
    List<List<LinkedReference>> lists = graph().references(works);
    List<String> firstCopies = graph().firstCopies(works);
    List<Map<String, Object>> documents = new ArrayList<>();
    for (int i = 0; i < works.size(); i++) {
      Map<String, Object> document = Json.record(works.get(i).record());
      document.put("work", firstCopies.get(i));
      document.put("links", distinctLinks(lists.get(i)));
      Json.put(document, "references", items ? Json.items(lists.get(i), false) : null);
      documents.add(document);
    }
    return documents;
  }

  private static List<Object> distinctLinks(List<LinkedReference> references) {
    Map<String, Object> byTarget = new LinkedHashMap<>();
    for (LinkedReference reference : references) {
      for (Link link : reference.links()) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("target", link.target().id());
        json.put("score", reference.score());
        Json.put(json, "year", link.target().header().record().year());
        json.put("self", link.self());
        byTarget.putIfAbsent(link.target().id(), json);
      }
    }
    return List.copyOf(byTarget.values());
  }

  private List<Map<String, Object>> counts(List<Header> works) {
    List<Counts> counts = graph().citers(works).stream().map(Counts::of).toList();
    List<Map<String, Object>> documents = new ArrayList<>();
    for (int i = 0; i < works.size(); i++) {
      Map<String, Object> document = new LinkedHashMap<>(Map.of("id", works.get(i).id()));
      document.putAll(Json.counts(counts.get(i)));
      documents.add(document);
    }
    return documents;
  }

  private void match() {
    boolean explain = LocalParams.flag(params, "explain", false);
    Pasted pasted = Pasted.read(verbatim, Pipeline.of(request.getCore()));
    response.add("references", Json.items(graph().link(pasted.references()), explain));
    if (pasted.status() != null) {
      response.add("status", pasted.status());
    }
  }

  private void related() {
    int rows = LocalParams.number(params, CommonParams.ROWS, 10, MAX_ROWS);
    String id = verbatim.required().get("id");
    Node work = graph().work(id);
    if (work == null) {
      throw new SolrException(
          SolrException.ErrorCode.NOT_FOUND, "id: there is no work \"%s\"".formatted(id));
    }
    Related related = new Related(graph(), work);
    response.add("sharedReferences", neighbours(related.bySharedReferences(rows)));
    response.add("coCited", neighbours(related.byCoCitation(rows)));
    response.add("citers", related.citers());
    response.add("citersRead", related.citersRead());
  }

  private static List<Object> neighbours(List<Related.Neighbour> neighbours) {
    List<Object> all = new ArrayList<>();
    for (Related.Neighbour neighbour : neighbours) {
      Map<String, Object> json = Json.record(neighbour.work().header().record());
      json.put("count", neighbour.count());
      all.add(json);
    }
    return all;
  }

  private void missing() {
    int rows = LocalParams.number(params, CommonParams.ROWS, 20, MAX_ROWS);
    List<Object> works = new ArrayList<>();
    MissingWorks search = new MissingWorks(graph(), query());
    for (MissingWorks.Missing work : LocalParams.naming("q: ", () -> search.top(rows))) {
      Map<String, Object> json = new LinkedHashMap<>();
      json.put("count", work.citers().size());
      json.put("item", Json.item(work.variants().get(0), works.size() + 1, Map.of()));
      json.put("variants", work.variants().stream().map(StoredReference::unmarked).toList());
      json.put("citers", work.citers().stream().limit(MAX_CITERS_SHOWN).map(Node::id).toList());
      works.add(json);
    }
    response.add("works", works);
  }

  private String query() {
    return params.get(CommonParams.Q, "").strip();
  }

  private Graph graph() {
    return Graph.of(request);
  }
}
