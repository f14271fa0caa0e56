package sanko.solr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.Utils;

/** A core or collection as a client sees it. Parameters are given as name, value, name, value. */
record Library(SolrClient solr, String name) {

  /** A copy of the shipped configset, with changes to its schema and its configuration. */
  static Path configset(Path folder, UnaryOperator<String> schema, UnaryOperator<String> config)
      throws IOException {
    Path shipped = Path.of("solr-config/conf");
    Path conf = Files.createDirectories(folder.resolve("conf"));
    Files.writeString(
        conf.resolve("managed-schema.xml"),
        schema.apply(Files.readString(shipped.resolve("managed-schema.xml"))));
    Files.writeString(
        conf.resolve("solrconfig.xml"),
        config.apply(Files.readString(shipped.resolve("solrconfig.xml"))));
    return conf;
  }

  static SolrInputDocument with(SolrInputDocument document, String field, Object value) {
    document.setField(field, value);
    return document;
  }

  static SolrInputDocument change(String id, String field, String operation, Object value) {
    return with(new SolrInputDocument("id", id), field, Collections.singletonMap(operation, value));
  }

  void add(SolrInputDocument... documents) throws IOException, SolrServerException {
    new UpdateRequest().add(List.of(documents)).process(solr, name);
    commit();
  }

  void delete(String id) throws IOException, SolrServerException {
    solr.deleteById(name, id);
    commit();
  }

  void clear() throws IOException, SolrServerException {
    solr.deleteByQuery(name, "*:*");
    commit();
  }

  void commit() throws IOException, SolrServerException {
    solr.commit(name, true, true, true);
  }

  QueryResponse get(String path, String... parameters) throws IOException, SolrServerException {
    ModifiableSolrParams params = new ModifiableSolrParams();
    for (int i = 0; i < parameters.length; i += 2) {
      params.add(parameters[i], parameters[i + 1]);
    }
    QueryRequest request = new QueryRequest(params, SolrRequest.METHOD.POST);
    request.setPath(path);
    return request.process(solr, name);
  }

  /** The sorted ids of a query's hits. */
  List<String> ids(String query, String... more) throws IOException, SolrServerException {
    return get("/select", join(more, "q", query, "fl", "id", "rows", "1000")).getResults().stream()
        .map(hit -> (String) hit.get("id"))
        .sorted()
        .toList();
  }

  Map<String, Object> document(String id, String fields, String... more)
      throws IOException, SolrServerException {
    return new TreeMap<>(
        get("/select", join(more, "q", "{!term f=id}" + id, "fl", fields)).getResults().get(0));
  }

  /** One key of "custom" in each of a document's references. */
  List<Object> custom(String id, String key, String... more)
      throws IOException, SolrServerException {
    return customs(document(id, "[references]", more).get("[references]"), key);
  }

  static List<Object> customs(Object items, String key) {
    return column(column(items, "custom"), key);
  }

  /** One key of each map in a list. */
  static List<Object> column(Object rows, String key) {
    List<Object> values = new ArrayList<>();
    ((List<?>) rows).forEach(row -> values.add(((Map<?, ?>) row).get(key)));
    return values;
  }

  /** The number of citers, with self-citations and without. */
  List<Object> counts(String id, String... more) throws IOException, SolrServerException {
    Map<?, ?> counts = (Map<?, ?>) document(id, "[citations]", more).get("[citations]");
    return List.of(counts.get("count"), counts.get("withoutSelf"));
  }

  Object view(String view, String key, String... more) throws IOException, SolrServerException {
    return get("/citations", join(more, "view", view)).getResponse().get(key);
  }

  /** Every page of the graph as "citing>cited". */
  List<String> edges(String... more) throws IOException, SolrServerException {
    List<String> edges = new ArrayList<>();
    for (Object after = ""; after != null; ) {
      var page =
          get("/citations", join(more, "view", "graph", "rows", "7", "after", (String) after))
              .getResponse();
      for (Object row : (List<?>) page.get("documents")) {
        Map<?, ?> document = (Map<?, ?>) row;
        column(document.get("links"), "target")
            .forEach(target -> edges.add(document.get("id") + ">" + target));
      }
      after = page.get("next");
    }
    Collections.sort(edges);
    return edges;
  }

  static String json(Object value) {
    return Utils.toJSONString(value);
  }

  static String[] join(String[] last, String... first) {
    List<String> all = new ArrayList<>(List.of(first));
    all.addAll(List.of(last));
    return all.toArray(String[]::new);
  }
}
