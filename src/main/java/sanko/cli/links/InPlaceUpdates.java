package sanko.cli.links;

import java.util.ArrayList;
import java.util.List;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveField;
import sanko.cli.live.LiveSchema;

/** Solr's conditions for changing one field without rewriting its document. */
public final class InPlaceUpdates {
  private InPlaceUpdates() {}

  /** What in the schema forbids in-place updates of the field; empty if nothing does. */
  public static List<String> obstacles(LiveSchema schema, String field) {
    List<String> obstacles = new ArrayList<>(obstaclesIn(schema, field));
    obstacles.addAll(obstaclesIn(schema, "_version_"));
    for (CopyRule rule : schema.copyRules()) {
      if (rule.copies(field) && !obstaclesIn(schema, rule.dest()).isEmpty()) {
        obstacles.add(rule + " copies " + field);
      }
    }
    return obstacles;
  }

  private static List<String> obstaclesIn(LiveSchema schema, String name) {
    LiveField field = schema.field(name).orElse(null);
    if (field == null || field.isIgnored()) {
      return List.of("there is no field " + name);
    }
    List<String> obstacles = new ArrayList<>();
    for (String property : List.of("indexed", "stored", "multiValued")) {
      if (field.is(property)) {
        obstacles.add(name + " is " + property);
      }
    }
    if (!field.is("docValues")) {
      obstacles.add(name + " has no docValues");
    }
    return obstacles;
  }
}
