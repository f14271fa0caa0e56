package sanko.cli.install;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveCore;
import sanko.cli.live.LiveField;

/** Plans how to take out what {@link Addition} put in. Afterwards the jar can go too. */
public final class Removal {
  /** The type of a field that documents still hold, and whose values Solr now drops. */
  static final String RETIRED = "sanko_retired";

  private final LiveCore core;
  private final Plan plan = new Plan();

  private Removal(LiveCore core) {
    this.core = core;
  }

  public static Plan plan(LiveCore core) {
    if (core.config().hasProcessor()
        && core.config()
            .processorName()
            .filter(core.config().addedByApi("updateProcessor")::contains)
            .isEmpty()) {
      throw new SankoException(
          "Sanko's processor is in solrconfig.xml; remove it there, and run this again");
    }
    Removal removal = new Removal(core);
    removal.planConfig();
    removal.planSchema();
    return removal.plan;
  }

  private void planConfig() {
    for (String name : core.config().addedByApi("initParams")) {
      if (name.startsWith(Addition.OURS + "-")) {
        plan.config.add(new Change("delete", "initParams", name));
      }
    }
    for (String tag : core.installation().components().keySet()) {
      for (String name : core.config().addedByApi(tag)) {
        if (core.config().pluginClass(tag, name).orElse("").contains("sanko.solr.")) {
          plan.config.add(new Change("delete", tag, name));
        }
      }
    }
  }

  private void planSchema() {
    List<LiveField> ours =
        core.schema().declared().values().stream()
            .filter(field -> field.type().startsWith(Addition.OURS + "_"))
            .toList();
    List<String> names = ours.stream().map(LiveField::name).toList();
    boolean inUse = names.stream().anyMatch(core.usedFields()::contains);
    if (inUse) {
      retire(ours);
    } else {
      names.forEach(name -> plan.schema.add(new Change("delete", "field", Map.of("name", name))));
      restoreCatchAlls(names);
    }
    for (String type : core.schema().typeNames()) {
      if (type.startsWith(Addition.OURS + "_") && !(inUse && type.equals(RETIRED))) {
        plan.schema.add(new Change("delete", "field-type", Map.of("name", type)));
      }
    }
  }

  /** Solr refuses an atomic update of a document that has a stored field which the schema lacks. */
  private void retire(List<LiveField> fields) {
    if (!core.schema().hasType(RETIRED)) {
      Map<String, Object> type = new LinkedHashMap<>();
      type.put("name", RETIRED);
      type.put("class", "solr.StrField");
      List.of("indexed", "stored", "docValues").forEach(property -> type.put(property, false));
      type.put("multiValued", true);
      plan.schema.add(new Change("add", "field-type", type));
    }
    for (LiveField field : fields) {
      if (!field.type().equals(RETIRED)) {
        plan.schema.add(
            new Change("replace", "field", Map.of("name", field.name(), "type", RETIRED)));
      }
    }
    plan.notes.add(
        "Documents still hold Sanko's fields, so these stay in the schema, ignored. After a full"
            + " reindex, --undo removes them too.");
  }

  private void restoreCatchAlls(List<String> ours) {
    Map<String, List<CopyRule>> byDestination =
        core.schema().copyRules().stream().collect(groupingBy(CopyRule::dest));
    for (List<CopyRule> rules : byDestination.values()) {
      List<CopyRule> parts = new CatchAllCopy(ours).parts(rules);
      parts.forEach(part -> plan.schema.add(new Change("delete", "copy-field", part.key())));
      if (!parts.isEmpty()) {
        plan.schema.add(new Change("add", "copy-field", parts.get(0).from("*").toMap()));
      }
    }
  }
}
