package sanko.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sanko.Sanko;
import sanko.SankoException;
import sanko.cli.client.SolrOption;
import sanko.cli.links.Match;
import sanko.cli.links.RemoteGraph;
import sanko.io.Inputs;
import sanko.io.TextFiles;
import sanko.link.Catalogue;

@Command(description = "Find the record that each reference cites, in a catalogue or in Solr.")
final class MatchCommand implements Callable<Integer> {
  private static final int BATCH_REFERENCES = 500;

  /** Solr takes forms of 2 MB, and a character may need nine bytes in one. */
  private static final int BATCH_CHARS = 100_000;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "One reference a line; blank lines are skipped (default: standard input).")
  private Path file = TextFiles.STANDARD_INPUT;

  @Option(
      names = "--catalogue",
      paramLabel = "RECORDS",
      description = "JSON Lines, BibTeX or CSL-JSON, or a folder of them. May be repeated.")
  private List<Path> catalogues = new ArrayList<>();

  @Option(names = "--explain", description = "Add the evidence for each answer.")
  private boolean explain;

  @Option(
      names = {"--filter", "--fq"},
      paramLabel = "QUERY",
      description = "With --solr, link only to documents that match. May be repeated.")
  private List<String> filters = new ArrayList<>();

  @Mixin private SolrOption solr = new SolrOption();
  @Mixin private ModelOption model = new ModelOption();

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    Writer out = spec.commandLine().getOut();
    try (BufferedReader lines = TextFiles.open(file)) {
      if (solr.isGiven()) {
        matchInSolr(lines, out);
      } else {
        matchInCatalogue(lines, out);
      }
    }
    out.flush();
    return 0;
  }

  private void checkOptions() {
    if (catalogues.isEmpty() != solr.isGiven()) {
      throw new SankoException("give either --catalogue RECORDS or --solr URL");
    } else if (solr.isGiven() && model.isGiven()) {
      throw new SankoException("--model needs --catalogue: Solr parses with its own model");
    } else if (!solr.isGiven() && !filters.isEmpty()) {
      throw new SankoException("--filter needs --solr");
    } else if (catalogues.contains(TextFiles.STANDARD_INPUT)
        && file.equals(TextFiles.STANDARD_INPUT)) {
      throw new SankoException("the references and the catalogue cannot both be standard input");
    }
  }

  private void matchInCatalogue(BufferedReader lines, Writer out) throws IOException {
    Catalogue catalogue =
        Catalogue.of(Inputs.of(catalogues).readAll(each -> each.describing(each.id(), null)));
    if (catalogue.isEmpty()) {
      throw new SankoException(
          catalogues.get(0) + ": no record has a title, a DOI, or a volume and pages");
    }
    Sanko sanko = model.sanko();
    LineAnswers.answer(
        lines,
        out,
        (line, number) -> {
          String json = Match.of(line, catalogue.match(sanko.parse(line)), explain).toJson();
          return () -> out.append(json).append('\n');
        });
  }

  private void matchInSolr(BufferedReader lines, Writer out) throws IOException {
    RemoteGraph graph = new RemoteGraph(solr.connect(), filters);
    List<String> batch = new ArrayList<>();
    int chars = 0;
    for (String line = ""; line != null; ) {
      line = lines.readLine();
      if (line != null && !line.isBlank()) {
        batch.add(line);
        chars += line.length();
      }
      boolean full = chars >= BATCH_CHARS || batch.size() == BATCH_REFERENCES;
      if (!batch.isEmpty() && (line == null || full || !lines.ready())) {
        for (Match match : graph.match(batch, explain)) {
          out.append(match.toJson()).append('\n');
        }
        out.flush();
        batch.clear();
        chars = 0;
      }
    }
  }
}
