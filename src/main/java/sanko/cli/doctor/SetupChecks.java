package sanko.cli.doctor;

import static sanko.cli.doctor.Problem.fault;
import static sanko.cli.doctor.Problem.warning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sanko.cli.links.InPlaceUpdates;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveConfig.UpdateHandler;
import sanko.cli.live.LiveCore;
import sanko.cli.live.LiveField;
import sanko.solr.Installation;
import sanko.solr.update.Input;

/** What is wrong with a core's schema and configuration. */
public final class SetupChecks {
  private static final String INSTALL = "Run sanko install.";

  private final LiveCore core;
  private final List<Problem> problems = new ArrayList<>();

  private SetupChecks(LiveCore core) {
    this.core = core;
  }

  public static List<Problem> of(LiveCore core) {
    SetupChecks checks = new SetupChecks(core);
    checks.checkProcessor();
    checks.checkComponents();
    checks.checkFields();
    checks.checkCopyRules();
    checks.checkCounts();
    return checks.problems;
  }

  private void checkProcessor() {
    if (!core.config().hasProcessor()) {
      problems.add(fault("Sanko's update processor is not configured.", INSTALL));
      return;
    }
    List<String> bypasses =
        core.config().updateHandlers().stream()
            .filter(handler -> !handler.runsSanko())
            .map(UpdateHandler::name)
            .toList();
    if (!bypasses.isEmpty()) {
      problems.add(
          fault(
              "Documents sent to " + String.join(", ", bypasses) + " bypass the processor.",
              "Run sanko install, or add the processor to the chain that they use."));
    }
    for (String source : core.installation().options().fields(Input.TEXT)) {
      if (!core.schema().rulesInto(source).isEmpty()) {
        problems.add(
            warning(
                "The processor never sees what copyField puts into %s.".formatted(source),
                "If your application sends the text in another field, set sourceField to that."));
      }
    }
  }

  private void checkComponents() {
    List<String> missing = new ArrayList<>();
    core.installation()
        .components()
        .forEach(
            (tag, all) ->
                all.stream()
                    .map(component -> String.valueOf(component.get("name")))
                    .filter(name -> core.config().pluginClass(tag, name).isEmpty())
                    .filter(name -> !name.equals(Installation.PROCESSOR))
                    .forEach(name -> missing.add(tag + " " + name)));
    report(missing, "Not configured: %s.", INSTALL);
  }

  private void checkFields() {
    List<String> missing = new ArrayList<>();
    List<String> ignored = new ArrayList<>();
    List<String> single = new ArrayList<>();
    List<String> unsearchable = new ArrayList<>();
    for (Map<String, Object> definition : core.installation().fields()) {
      LiveField wanted = LiveField.of(definition);
      String name = wanted.name();
      Optional<LiveField> field = core.schema().field(name);
      if (name.equals(Installation.DATA_FIELD) && core.dataField().isPresent()) {
        continue;
      }
      if (field.filter(LiveField::isIgnored).isPresent() && !wanted.isIgnored()) {
        ignored.add(name);
      } else if (field.isEmpty() || name.equals(Installation.DATA_FIELD)) {
        missing.add(name);
      } else if (wanted.is("multiValued") && !field.get().is("multiValued")) {
        single.add(name);
      } else if (wanted.isSearchable() && !field.get().isSearchable()) {
        unsearchable.add(name);
      }
    }
    report(missing, "Missing from the schema: %s.", INSTALL);
    report(ignored, "The schema ignores, and so silently drops: %s.", INSTALL);
    report(single, "Not multiValued: %s.", "Make each multiValued.");
    report(unsearchable, "Neither indexed nor with docValues: %s.", "Index each.");
  }

  private void checkCopyRules() {
    for (CopyRule rule : core.schema().copyRules()) {
      List<String> copied = core.sankoFields().stream().filter(rule::copies).toList();
      if (!copied.isEmpty()) {
        String what =
            "%s copies %s, so a search of %s also finds documents that only cite a name or title."
                .formatted(rule, String.join(", ", copied), rule.dest());
        problems.add(
            rule.source().contains("*")
                ? fault(what, "Run sanko install to replace the rule, then sanko backfill --all.")
                : warning(what, "Remove the rule unless you want that."));
      }
    }
  }

  private void checkCounts() {
    List<String> obstacles = InPlaceUpdates.obstacles(core.schema(), Installation.COUNT_FIELD);
    if (core.config().hasProcessor() && !obstacles.isEmpty()) {
      problems.add(
          warning(
              "sanko links --update-counts cannot fill cited_by_count: %s."
                  .formatted(String.join("; ", obstacles)),
              "Change that at your next full reindex. Links and fl=[citations] work without it."));
    }
  }

  private void report(List<String> names, String what, String remedy) {
    if (!names.isEmpty()) {
      problems.add(fault(what.formatted(String.join(", ", names)), remedy));
    }
  }
}
