package sanko.solr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.util.NamedList;
import sanko.solr.shard.Index;
import sanko.solr.update.Input;
import sanko.solr.update.Options;
import sanko.solr.update.Output;

/** All that a core needs for Sanko, in the form that the Schema and Config APIs take. */
public final class Installation {
  /** The name of the update processor. */
  public static final String PROCESSOR = "sanko";

  /** The field of the type {@link ReferenceField}. Components find it by type, under any name. */
  public static final String DATA_FIELD = "ref_data";

  public static final String COUNT_FIELD = "cited_by_count";

  private static final String STRING = "sanko_string";
  private static final String INT = "sanko_int";
  private static final String TEXT = "sanko_text";
  private static final String REFERENCES = "sanko_references";

  private final Map<String, Object> given;
  private final Options options;

  /**
   * For the processor's options, such as sourceField; "name" and "class" among them are skipped.
   */
  public Installation(Map<String, ?> processorOptions) {
    given = new LinkedHashMap<>(processorOptions);
    given.keySet().removeAll(List.of("name", "class"));
    NamedList<Object> args = new NamedList<>();
    given.forEach(args::add);
    options = new Options(args);
  }

  /** The fields that the processor reads and writes, by their roles. */
  public Options options() {
    return options;
  }

  public List<Map<String, Object>> fieldTypes() {
    Map<String, Object> text = plugin(TEXT, "solr.TextField");
    text.put("positionIncrementGap", "100");
    text.put("autoGeneratePhraseQueries", "true");
    text.put(
        "analyzer",
        Map.of(
            "tokenizer",
            Map.of("name", "standard"),
            "filters",
            List.of(
                Map.of("name", "cjkWidth"),
                Map.of("name", "lowercase"),
                Map.of("name", "asciiFolding"),
                Map.of("name", "cjkBigram", "han", "false", "hiragana", "false"))));
    return List.of(
        plugin(STRING, "solr.StrField"),
        plugin(INT, "solr.IntPointField"),
        text,
        plugin(REFERENCES, ReferenceField.class.getName()));
  }

  public List<Map<String, Object>> fields() {
    List<Map<String, Object>> fields = new ArrayList<>();
    options.outputs().forEach((output, name) -> fields.add(output(output, name)));
    fields.add(field(DATA_FIELD, REFERENCES, "indexed", "stored"));
    // The data field keeps the corrections, out of sight, since they may name hidden documents.
    for (String name : options.fields(Input.CORRECTIONS)) {
      fields.add(field(name, STRING, "multiValued"));
    }
    fields.add(field(COUNT_FIELD, INT, "docValues", "useDocValuesAsStored"));
    return fields;
  }

  /** By the name of their element in solrconfig.xml, which the Config API has in lower case. */
  public Map<String, List<Map<String, Object>>> components() {
    Map<String, Object> processor = plugin(PROCESSOR, ReferenceProcessorFactory.class.getName());
    processor.putAll(given);
    Map<String, List<Map<String, Object>>> components = new LinkedHashMap<>();
    components.put("updateProcessor", List.of(processor));
    components.put(
        "queryParser",
        List.of(
            plugin("cites", CitesQParserPlugin.class.getName()),
            plugin("citations", CitationsQParserPlugin.class.getName()),
            plugin("references", ReferencesQParserPlugin.class.getName())));
    components.put(
        "transformer",
        List.of(
            plugin("references", ReferencesTransformerFactory.class.getName()),
            plugin("citations", CitationsTransformerFactory.class.getName()),
            plugin("record", RecordTransformerFactory.class.getName())));
    components.put("requestHandler", List.of(plugin(Index.PATH, CitationHandler.class.getName())));
    return components;
  }

  private static Map<String, Object> output(Output output, String name) {
    Map<String, Object> field =
        output == Output.TITLE
            ? field(name, TEXT, "indexed", "stored")
            : field(
                name,
                output == Output.YEAR || output == Output.COUNT ? INT : STRING,
                "indexed",
                "docValues",
                "useDocValuesAsStored");
    field.put("multiValued", output.multiValued());
    return field;
  }

  private static Map<String, Object> field(String name, String type, String... on) {
    Map<String, Object> field = new LinkedHashMap<>();
    field.put("name", name);
    field.put("type", type);
    for (String property :
        List.of("indexed", "stored", "docValues", "useDocValuesAsStored", "multiValued")) {
      field.put(property, List.of(on).contains(property));
    }
    return field;
  }

  private static Map<String, Object> plugin(String name, String className) {
    Map<String, Object> plugin = new LinkedHashMap<>();
    plugin.put("name", name);
    plugin.put("class", className);
    return plugin;
  }
}
