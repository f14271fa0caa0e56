package sanko.solr.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.schema.IndexSchema;
import sanko.solr.update.Input;
import sanko.solr.update.Options;
import sanko.solr.update.Pipeline;

/** Tells a client with no right but to read what it needs in order to search a core. */
final class About {
  private About() {}

  static void write(SolrQueryRequest request, SolrQueryResponse response) {
    Pipeline pipeline = Pipeline.of(request.getCore());
    response.add("model", pipeline.id());
    response.add(
        "version",
        Objects.toString(About.class.getPackage().getImplementationVersion(), "development"));
    response.add("key", request.getSchema().getUniqueKeyField().getName());
    response.add("fields", fields(pipeline.options(), request));
  }

  /** By option. A * stands for the fields that this core's documents have. */
  private static Map<String, List<String>> fields(Options options, SolrQueryRequest request) {
    IndexSchema schema = request.getSchema();
    Set<String> known = new TreeSet<>(schema.getFields().keySet());
    request.getSearcher().getFieldNames().forEach(known::add);
    Map<String, List<String>> fields = new LinkedHashMap<>();
    for (Input input : Input.values()) {
      options.fields(input).stream()
          .filter(name -> !name.contains("*") && schema.getFieldOrNull(name) != null)
          .forEach(known::add);
      fields.put(input.option(), options.present(input, known));
    }
    options.outputs().forEach((output, field) -> fields.put(output.option(), List.of(field)));
    return fields;
  }
}
