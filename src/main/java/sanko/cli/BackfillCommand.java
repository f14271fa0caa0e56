package sanko.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sanko.cli.backfill.Backfill;
import sanko.cli.backfill.Selection;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrOption;
import sanko.cli.live.LiveCore;

@Command(
    description = {
      "Parse the documents that were indexed before Sanko, or by another model.",
      "It refuses any that would lose a field, and can be stopped and run again."
    })
final class BackfillCommand extends Subcommand {
  @Mixin private SolrOption solr = new SolrOption();

  @Option(names = "--query", paramLabel = "Q", description = "Only the documents that match Q.")
  private String query = "*:*";

  @Option(names = "--all", description = "Also those that the present model has parsed.")
  private boolean all;

  @Option(names = "--dry-run", description = "Count and check the documents; change nothing.")
  private boolean dryRun;

  @Option(
      names = "--accept-loss",
      paramLabel = "FIELD",
      split = ",",
      description = "Go ahead although the documents would lose this field.")
  private List<String> expendable = new ArrayList<>();

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "Requests under way at once (default: ${DEFAULT-VALUE}).")
  private int connections = 2;

  @Override
  public Integer call() throws IOException {
    SolrConnection connection = solr.connect();
    LiveCore core = LiveCore.read(connection);
    Backfill backfill = new Backfill(core);
    if (!dryRun) {
      // Shows what an interrupted run has done.
      connection.commit();
    }
    List<String> filters = all ? List.of(query) : List.of(query, core.notReadByPresentModel());
    Selection selection = Selection.of(core, filters, expendable);
    selection.refusals().forEach(refusal -> err().println("sanko: " + refusal));
    long left = selection.refused();
    if (dryRun) {
      err().println("Would parse " + selection.size() + " documents.");
    } else {
      Backfill.Outcome outcome;
      try (ProgressBar progress = new ProgressBar(err(), "Parsing", selection.size())) {
        outcome = backfill.run(selection, connections, progress);
      }
      report(outcome);
      left += outcome.nested() + outcome.failed();
    }
    if (left > 0) {
      err().println(left + " are left as they were; have their source send them again.");
    }
    return left == 0 ? 0 : 1;
  }

  private void report(Backfill.Outcome outcome) {
    if (outcome.nested() > 0) {
      err()
          .println(
              "sanko: refusing %d nested documents, since an update rewrites parent and children"
                  .formatted(outcome.nested()));
    }
    if (outcome.changed() > 0) {
      err().println("Skipped " + outcome.changed() + " documents that changed meanwhile.");
    }
    err().println("Parsed " + outcome.parsed() + " documents.");
  }
}
