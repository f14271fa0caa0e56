package sanko.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sanko.SankoException;
import sanko.cli.client.SolrOption;
import sanko.cli.doctor.Problem;
import sanko.cli.doctor.SetupChecks;
import sanko.cli.install.Addition;
import sanko.cli.install.Host;
import sanko.cli.install.Plan;
import sanko.cli.install.Removal;
import sanko.cli.live.LiveCore;

@Command(
    description = {
      "Add Sanko's fields, processor and queries to a core or collection.",
      "The plugin jar must be in <solr_home>/lib. For a classic schema it prints XML to paste."
    })
final class InstallCommand extends Subcommand {
  @Mixin private SolrOption solr = new SolrOption();

  @Option(
      names = "--host",
      paramLabel = "NAME",
      description = "Use the field names of dspace, vufind, blacklight, hyrax or islandora.")
  private @Nullable Host host;

  @Option(
      names = "--set",
      paramLabel = "OPTION=VALUE",
      description = "An option of the processor, such as sourceField=fulltext. May be repeated.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--package",
      paramLabel = "NAME",
      description = "Load the classes from this package of Solr's package manager.")
  private String solrPackage = "";

  @Option(names = "--dry-run", description = "List the changes; make none.")
  private boolean dryRun;

  @Option(names = "--xml", description = "Print the changes as XML for both files; make none.")
  private boolean xml;

  @Option(names = "--undo", description = "Take Sanko out again.")
  private boolean undo;

  @Override
  public Integer call() throws IOException {
    if (undo && xml) {
      throw new SankoException("give --undo or --xml, not both");
    }
    LiveCore core = LiveCore.read(solr.connect());
    Plan plan = undo ? Removal.plan(core) : Addition.plan(core, options(core), solrPackage);
    plan.notes().forEach(this::say);
    if (!plan.changesSchema() && !plan.changesConfig()) {
      say(undo ? "There is nothing to undo." : "Sanko is already installed.");
    } else if (xml) {
      printXml("the schema", plan.schemaXml());
      printXml("solrconfig.xml", plan.configXml());
    } else if (dryRun) {
      print(plan.describeSchema());
      print(plan.describeConfig());
      say("This was a dry run; nothing has changed.");
    } else {
      return undo ? remove(core, plan) : add(core, plan);
    }
    return 0;
  }

  private Map<String, String> options(LiveCore core) {
    Map<String, String> options = core.config().givenOptions();
    if (host != null) {
      options.putAll(host.options(core.schema()));
    }
    options.putAll(settings);
    return options;
  }

  private int add(LiveCore core, Plan plan) throws IOException {
    if (!changeSchema(core, plan)) {
      return 1;
    }
    changeConfig(core, plan);
    List<Problem> problems = SetupChecks.of(LiveCore.read(core.solr()));
    problems.forEach(problem -> say(problem.toString()));
    say("Installed. New documents get their references; sanko backfill parses the earlier ones.");
    return problems.stream().anyMatch(Problem::isFault) ? 1 : 0;
  }

  private int remove(LiveCore core, Plan plan) throws IOException {
    changeConfig(core, plan);
    if (!changeSchema(core, plan)) {
      return 1;
    }
    say("Removed. This core no longer needs the plugin jar.");
    return 0;
  }

  /** False if the operator has to do it. */
  private boolean changeSchema(LiveCore core, Plan plan) throws IOException {
    if (plan.changesSchema() && !core.config().hasManagedSchema()) {
      printXml("the schema", plan.schemaXml());
      say(
          "Solr cannot edit this schema. Make these changes in its file, reload the core, and run this command again.");
      return false;
    }
    plan.applySchema(core.solr());
    print(plan.describeSchema());
    return true;
  }

  private void changeConfig(LiveCore core, Plan plan) throws IOException {
    plan.applyConfig(core.solr());
    print(plan.describeConfig());
  }

  private void printXml(String file, String changes) {
    if (!changes.isEmpty()) {
      print(List.of("<!-- Sanko: for " + file + " -->", changes));
    }
  }

  private void print(List<String> lines) {
    lines.forEach(out()::println);
  }

  private void say(String message) {
    err().println(message);
  }
}
