package sanko.solr.update;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.solr.common.util.Utils;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.format.CslJson;
import sanko.normalize.Reference;
import sanko.solr.store.StoredReference;
import sanko.text.Chars;

/**
 * A curator's correction to the references whose printed string holds some text.
 *
 * @param match that text's letters and digits, folded
 * @param item CSL-JSON variables that replace the parser's; null removes one
 * @param target an id, {@link StoredReference#NO_TARGET}, or null to leave the link to Sanko
 */
record Correction(String given, String match, Map<?, ?> item, @Nullable String target) {
  private static final Set<String> KEYS = Set.of("match", "item", "target");

  static Correction parse(String json) {
    Map<?, ?> values = object(json);
    if (!KEYS.containsAll(values.keySet())) {
      throw fault(json, "may have only the keys match, item and target");
    }
    if (!(values.get("match") instanceof String text) || Chars.letters(text).isEmpty()) {
      throw fault(json, "needs \"match\", some text of the printed reference");
    }
    if (values.size() == 1) {
      throw fault(json, "needs \"target\" or \"item\"");
    }
    Object given = values.containsKey("item") ? values.get("item") : Map.of();
    if (!(given instanceof Map<?, ?> item)) {
      throw fault(json, "needs a CSL-JSON object as \"item\"");
    }
    Object id = values.get("target");
    if (id != null && !(id instanceof String) && !(id instanceof Long)) {
      throw fault(json, "needs an id or null as \"target\"");
    }
    String none = values.containsKey("target") ? StoredReference.NO_TARGET : null;
    return new Correction(json, Chars.letters(text), item, id == null ? none : id.toString());
  }

  Reference applyTo(Reference parsed) {
    if (item.isEmpty()) {
      return parsed;
    }
    Map<Object, Object> variables = new LinkedHashMap<>(object(CslJson.toJson(parsed, "1")));
    variables.putAll(item);
    try {
      Reference changed = CslJson.fromJson(Utils.toJSONString(variables));
      return changed.toBuilder().raw(parsed.raw()).confidence(1).problem(null).build();
    } catch (SankoException e) {
      throw fault(given, "has an \"item\" that is " + e.getMessage());
    }
  }

  private static Map<?, ?> object(String json) {
    try {
      if (Utils.fromJSONString(json) instanceof Map<?, ?> object) {
        return object;
      }
    } catch (RuntimeException e) {
      throw fault(json, "is not valid JSON");
    }
    throw fault(json, "must be a JSON object");
  }

  private static SankoException fault(String json, String rule) {
    return new SankoException("the correction %s %s".formatted(json, rule));
  }
}
