package sanko.cli.live;

import static java.util.Comparator.comparingInt;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sanko.cli.client.SolrConnection;

/** The schema of a running core. */
public final class LiveSchema {
  private final String key;
  private final Map<String, LiveField> declared = new LinkedHashMap<>();
  private final List<LiveField> dynamic = new ArrayList<>();
  private final Map<String, String> typeClasses = new LinkedHashMap<>();
  private final List<CopyRule> copyRules = new ArrayList<>();

  public LiveSchema(SolrConnection solr) throws IOException {
    JsonNode schema = solr.get("schema", params()).path("schema");
    key = schema.path("uniqueKey").asText("id");
    for (JsonNode type : schema.path("fieldTypes")) {
      typeClasses.put(type.path("name").asText(), type.path("class").asText());
    }
    for (JsonNode rule : schema.path("copyFields")) {
      copyRules.add(
          new CopyRule(
              rule.path("source").asText(),
              rule.path("dest").asText(),
              rule.path("maxChars").asInt()));
    }
    var withDefaults = params("showDefaults", "true");
    for (JsonNode field : solr.get("schema/fields", withDefaults).path("fields")) {
      declared.put(field.path("name").asText(), new LiveField(field));
    }
    for (JsonNode field : solr.get("schema/dynamicfields", withDefaults).path("dynamicFields")) {
      dynamic.add(new LiveField(field));
    }
  }

  public String key() {
    return key;
  }

  public Map<String, LiveField> declared() {
    return declared;
  }

  public List<LiveField> dynamic() {
    return dynamic;
  }

  /** The definition that Solr applies to a name: its own, or the longest pattern that matches. */
  public Optional<LiveField> field(String name) {
    return Optional.ofNullable(declared.get(name))
        .or(
            () ->
                dynamic.stream()
                    .filter(field -> Globs.matches(field.name(), name))
                    .max(comparingInt(field -> field.name().length())));
  }

  public Set<String> typeNames() {
    return typeClasses.keySet();
  }

  public boolean hasType(String name) {
    return typeClasses.containsKey(name);
  }

  String classOf(LiveField field) {
    return typeClasses.getOrDefault(field.type(), "");
  }

  public List<CopyRule> copyRules() {
    return copyRules;
  }

  public List<CopyRule> rulesInto(String field) {
    return copyRules.stream().filter(rule -> Globs.matches(rule.dest(), field)).toList();
  }
}
