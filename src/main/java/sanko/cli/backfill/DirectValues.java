package sanko.cli.backfill;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveCore;
import sanko.cli.live.LiveSchema;

/**
 * The values that an application wrote into a stored {@code copyField} target, as DSpace does for
 * its spell checker. An atomic update drops them unless it sets them again.
 */
final class DirectValues {
  private final Map<String, List<CopyRule>> rulesByTarget = new TreeMap<>();

  DirectValues(LiveCore core) {
    LiveSchema schema = core.schema();
    for (String name : core.usedFields()) {
      List<CopyRule> rules = schema.rulesInto(name);
      if (!rules.isEmpty() && schema.field(name).filter(field -> field.is("stored")).isPresent()) {
        rulesByTarget.put(name, rules);
      }
    }
  }

  boolean mayExist() {
    return !rulesByTarget.isEmpty();
  }

  /** The operations that keep them, given all the stored fields of a document. */
  Map<String, Object> updates(JsonNode document) {
    Map<String, Object> updates = new LinkedHashMap<>();
    for (String target : rulesByTarget.keySet()) {
      List<String> direct = values(document.path(target));
      Set<String> copies = copies(document, target);
      // A date or a number may be spelled otherwise in its copy.
      long respelled =
          copies.stream().filter(Predicate.not(new HashSet<>(direct)::contains)).count();
      direct.removeAll(copies);
      if (direct.size() > respelled) {
        updates.put(target, Map.of("set", direct.size() == 1 ? direct.get(0) : direct));
      }
    }
    return updates;
  }

  private Set<String> copies(JsonNode document, String target) {
    Set<String> copies = new HashSet<>();
    for (var source : document.properties()) {
      // Solr copies no copy.
      if (rulesByTarget.containsKey(source.getKey())) {
        continue;
      }
      for (CopyRule rule : rulesByTarget.getOrDefault(target, List.of())) {
        if (rule.copies(source.getKey())) {
          values(source.getValue()).forEach(value -> copies.add(rule.cut(value)));
        }
      }
    }
    return copies;
  }

  private static List<String> values(JsonNode field) {
    List<String> values = new ArrayList<>();
    (field.isValueNode() ? List.of(field) : field).forEach(value -> values.add(value.asText()));
    return values;
  }
}
