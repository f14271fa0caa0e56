package sanko.cli.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import sanko.io.JsonLines;

/** A field or dynamic field, with the properties that it has from its type filled in. */
public record LiveField(JsonNode properties) {
  /** From a definition as the Schema API takes it. */
  public static LiveField of(Map<String, Object> definition) {
    return new LiveField(JsonLines.JSON.valueToTree(definition));
  }

  /** The name or, of a dynamic field, the pattern. */
  public String name() {
    return properties.path("name").asText();
  }

  public String type() {
    return properties.path("type").asText();
  }

  public boolean is(String property) {
    return properties.path(property).asBoolean();
  }

  public boolean isSearchable() {
    return is("indexed") || is("docValues");
  }

  /** Whether Solr throws the field's values away. */
  public boolean isIgnored() {
    return !isSearchable() && !is("stored");
  }

  /** Whether Solr can read the values back, as it must to keep them in an atomic update. */
  public boolean isRetrievable() {
    return is("stored") || (is("docValues") && is("useDocValuesAsStored"));
  }
}
