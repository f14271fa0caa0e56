package sanko.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sanko.SankoException;
import sanko.cli.client.SolrOption;
import sanko.cli.links.CountUpdater;
import sanko.cli.links.CslLines;
import sanko.cli.links.CsvLinks;
import sanko.cli.links.GraphMl;
import sanko.cli.links.GraphWriter;
import sanko.cli.links.RemoteGraph;

@Command(description = "Export the citation graph, or refresh cited_by_count.")
final class LinksCommand implements Callable<Integer> {
  enum Format {
    CSV,
    GRAPHML,
    CSL
  }

  @Mixin private SolrOption solr = new SolrOption();

  @Option(
      names = "--format",
      description =
          "csv (the default) or graphml for the links; csl for every reference, linked or not.")
  private @Nullable Format format;

  @Option(
      names = {"--filter", "--fq"},
      paramLabel = "QUERY",
      description = "Only documents that match cite and are cited. May be repeated.")
  private List<String> filters = new ArrayList<>();

  @Option(
      names = "--update-counts",
      description = "Store the citation counts in place, and export nothing.")
  private boolean updateCounts;

  @Option(
      names = "--count-field",
      paramLabel = "NAME",
      description = "Where to store them (default: ${DEFAULT-VALUE}).")
  private String countField = CountUpdater.DEFAULT_FIELD;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (updateCounts && format != null) {
      throw new SankoException("--update-counts exports nothing, so it takes no --format");
    } else if (!updateCounts && !countField.equals(CountUpdater.DEFAULT_FIELD)) {
      throw new SankoException("--count-field needs --update-counts");
    }
    PrintWriter err = spec.commandLine().getErr();
    RemoteGraph graph = new RemoteGraph(solr.connect(), filters);
    if (updateCounts) {
      CountUpdater.Outcome outcome = new CountUpdater(graph, countField, err).update();
      err.printf(
          "Counted the citations of %s documents; %s changed.%n",
          outcome.works(), outcome.changed());
      return 0;
    }
    // Not flushed on failure, so that a refused export leaves no heading that looks like a result.
    Writer out = spec.commandLine().getOut();
    GraphWriter writer =
        switch (format == null ? Format.CSV : format) {
          case CSV -> new CsvLinks(out);
          case GRAPHML -> new GraphMl(out);
          case CSL -> new CslLines(out);
        };
    graph.forEachWork(format == Format.CSL, err, writer);
    writer.finish();
    out.flush();
    return 0;
  }
}
