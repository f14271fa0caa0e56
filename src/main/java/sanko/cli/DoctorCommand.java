package sanko.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sanko.cli.client.SolrOption;
import sanko.cli.doctor.DocumentChecks;
import sanko.cli.doctor.Problem;
import sanko.cli.doctor.SetupChecks;
import sanko.cli.live.LiveCore;

@Command(
    description = {
      "Check a live index, and name what is wrong with it.",
      "It changes nothing. The exit status is 1 if it finds a fault."
    })
final class DoctorCommand extends Subcommand {
  @Mixin private SolrOption solr = new SolrOption();

  @Override
  public Integer call() throws IOException {
    LiveCore core = LiveCore.read(solr.connect());
    List<Problem> problems = new ArrayList<>(SetupChecks.of(core));
    if (DocumentChecks.canRun(core)) {
      DocumentChecks documents = new DocumentChecks(core);
      out().println(documents.summary());
      problems.addAll(documents.problems());
    }
    problems.forEach(out()::println);
    if (problems.isEmpty()) {
      out().println("Nothing is wrong.");
    }
    return problems.stream().anyMatch(Problem::isFault) ? 1 : 0;
  }
}
