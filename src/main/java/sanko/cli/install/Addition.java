package sanko.cli.install;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import sanko.SankoException;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveConfig.UpdateHandler;
import sanko.cli.live.LiveCore;
import sanko.cli.live.LiveField;
import sanko.solr.Installation;

/** Plans what a core still lacks, so that installing twice changes nothing the second time. */
public final class Addition {
  /** How the names of our initParams and field types begin. */
  static final String OURS = "sanko";

  private final LiveCore core;
  private final Map<String, String> options;
  private final Installation wanted;
  private final String solrPackage;
  private final Plan plan = new Plan();

  private Addition(LiveCore core, Map<String, String> options, String solrPackage) {
    this.core = core;
    this.options = options;
    this.wanted = new Installation(options);
    this.solrPackage = solrPackage;
  }

  /**
   * Plans an installation, or refuses one that would harm the host.
   *
   * @param options all of the processor's options
   * @param solrPackage the package that holds the jar, or empty if it is in a lib folder
   */
  public static Plan plan(LiveCore core, Map<String, String> options, String solrPackage) {
    Addition addition = new Addition(core, options, solrPackage);
    Preconditions.check(core, options);
    addition.planFields();
    addition.planCopyRules();
    addition.planComponents();
    addition.planHandlers();
    return addition.plan;
  }

  private void planFields() {
    List<Change> fields =
        wanted.fields().stream().flatMap(field -> change(field).stream()).toList();
    for (Map<String, Object> type : wanted.fieldTypes()) {
      Object name = type.get("name");
      if (!core.schema().hasType(String.valueOf(name))
          && fields.stream().anyMatch(field -> field.property("type").equals(name))) {
        plan.schema.add(new Change("add", "field-type", fromPackage(type)));
      }
    }
    plan.schema.addAll(fields);
  }

  private Optional<Change> change(Map<String, Object> field) {
    String name = String.valueOf(field.get("name"));
    LiveField present = core.schema().declared().get(name);
    if (present != null && present.type().equals(Removal.RETIRED)) {
      return Optional.of(new Change("replace", "field", field));
    }
    boolean provided =
        present != null
            || core.usedFields().contains(name)
            || (name.equals(Installation.DATA_FIELD) && core.dataField().isPresent());
    return provided ? Optional.empty() : Optional.of(new Change("add", "field", field));
  }

  private void planCopyRules() {
    Set<String> ours = core.sankoFields(wanted);
    Set<String> known = new TreeSet<>(core.usedFields());
    known.addAll(core.schema().declared().keySet());
    core.schema().dynamic().forEach(field -> known.add(field.name()));
    List<CopyRule> catchAlls =
        core.schema().copyRules().stream().filter(rule -> rule.source().equals("*")).toList();
    for (CopyRule rule : catchAlls) {
      plan.schema.add(new Change("delete", "copy-field", rule.key()));
      for (CopyRule part : new CatchAllCopy(ours).split(rule, known)) {
        plan.schema.add(new Change("add", "copy-field", part.toMap()));
      }
      plan.notes.add(
          rule
              + " would put cited authors into general search. The rules in its place copy every"
              + " field but Sanko's.");
    }
  }

  private void planComponents() {
    wanted.components().forEach((tag, all) -> all.forEach(each -> planComponent(tag, each)));
  }

  private void planComponent(String tag, Map<String, Object> component) {
    String name = String.valueOf(component.get("name"));
    boolean isProcessor = tag.equals("updateProcessor");
    Optional<String> present = core.config().pluginClass(tag, name);
    if (isProcessor && core.config().hasProcessor()) {
      planNewOptions(component);
    } else if (present.isEmpty()) {
      add(tag, fromPackage(component));
    } else if (!present.get().endsWith(String.valueOf(component.get("class")))) {
      throw new SankoException(
          "the core already has a %s named %s, of class %s".formatted(tag, name, present.get()));
    }
  }

  private void planNewOptions(Map<String, Object> processor) {
    Map<String, String> before = core.config().givenOptions();
    if (options.equals(before)) {
      return;
    }
    if (!core.config().addedByApi("updateProcessor").contains(Installation.PROCESSOR)) {
      throw new SankoException("Sanko's processor is in solrconfig.xml; change its options there");
    }
    Map<String, Object> now = new LinkedHashMap<>(processor);
    core.config()
        .pluginClass("updateProcessor", Installation.PROCESSOR)
        .ifPresent(className -> now.put("class", className));
    Map<String, Object> old = new LinkedHashMap<>(now);
    old.keySet().removeAll(options.keySet());
    old.putAll(before);
    plan.config.add(new Change("update", "updateProcessor", now));
    plan.rollback.add(new Change("update", "updateProcessor", old));
  }

  /**
   * The Config API cannot edit a chain, but a handler's parameter adds a processor to any chain.
   */
  private void planHandlers() {
    if (core.config().hasProcessor() && core.config().processorName().isEmpty()) {
      return;
    }
    String sanko = core.config().processorName().orElse(Installation.PROCESSOR);
    Map<String, String> pathsByProcessors =
        core.config().updateHandlers().stream()
            .filter(handler -> !handler.runsSanko())
            .collect(
                groupingBy(
                    UpdateHandler::processors,
                    TreeMap::new,
                    mapping(UpdateHandler::name, joining(","))));
    pathsByProcessors.forEach(
        (processors, paths) -> {
          String name =
              OURS + paths.split(",", 2)[0].replaceFirst("^(?!/)", "/v2/").replace('/', '-');
          if (processors.isEmpty()) {
            addParameter(name, paths, "defaults", sanko);
          } else {
            // Only an invariant outranks the handler's own default.
            addParameter(name, paths, "invariants", processors + "," + sanko);
            plan.notes.add(
                "%s will always run the processors %s,%s, whatever processor= a request names."
                    .formatted(paths, processors, sanko));
          }
        });
  }

  private void addParameter(String name, String paths, String strength, String processors) {
    Map<String, Object> shared = new LinkedHashMap<>();
    shared.put("name", name);
    shared.put("path", paths);
    shared.put(strength, Map.of("processor", processors));
    add("initParams", shared);
  }

  private void add(String tag, Map<String, Object> plugin) {
    Change change = new Change("add", tag, plugin);
    plan.config.add(change);
    plan.rollback.add(new Change("delete", tag, change.subject()));
  }

  private Map<String, Object> fromPackage(Map<String, Object> plugin) {
    Map<String, Object> copy = new LinkedHashMap<>(plugin);
    if (!solrPackage.isEmpty() && String.valueOf(plugin.get("class")).startsWith("sanko.")) {
      copy.put("class", solrPackage + ":" + plugin.get("class"));
    }
    return copy;
  }
}
