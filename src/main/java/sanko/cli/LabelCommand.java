package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.params.ModifiableSolrParams;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrOption;
import sanko.parse.ReferenceParser;
import sanko.solr.update.Output;
import sanko.train.label.BatchFile;
import sanko.train.label.LabellingSession;
import sanko.train.label.LabellingSession.Settings;
import sanko.train.label.LabellingSession.Status;
import sanko.train.label.Strategy;

@Command(
    description = "Teach the parser a citation style by correcting its least confident parses.",
    sortOptions = false)
final class LabelCommand extends Subcommand {
  /** Enough documents to fill a pool. */
  private static final int SOLR_DOCUMENTS = 2000;

  @Mixin private PoolOptions pool = new PoolOptions();

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description =
          "Keeps the labels, the batch and the model; give it again to resume (default: ${DEFAULT-VALUE}).")
  private Path folder = Path.of("labels");

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "References a round (default: ${DEFAULT-VALUE}).")
  private int size = 10;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description = "mp (default), nlh, ate or rand.")
  private Strategy strategy = Strategy.MP;

  @Option(
      names = "--from-scratch",
      description = "Train on the labels alone, instead of adapting the model.")
  private boolean fromScratch;

  @Option(
      names = "--query",
      paramLabel = "QUERY",
      description = "With --solr: the documents to take references from.")
  private String query = "*:*";

  @Mixin private ModelOption model = new ModelOption();
  @Mixin private LearnerOptions learning = new LearnerOptions();
  @Mixin private SolrOption solr = new SolrOption();

  @Override
  public Integer call() throws IOException {
    if (size < 1) {
      throw new SankoException("--batch must be 1 or more, not " + size);
    }
    ReferenceParser base = model.sanko().parser();
    Settings settings =
        new Settings(base, learning.learner(base, !fromScratch, () -> {}), strategy, 1);
    BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (LabellingSession session = LabellingSession.open(folder, references(), settings)) {
      BatchFile batch = new BatchFile(session);
      while (true) {
        BatchFile.Taken taken = batch.take();
        taken.faults().forEach(fault -> say("sanko: %s", fault));
        if (!offer(session, batch, taken)) {
          return 0;
        }
        say(
            "Correct %s and save it. Then press Enter, or stop with q and run this again later.",
            batch.path());
        String answer = keyboard.readLine();
        if (answer == null) {
          return taken.faults().isEmpty() ? 0 : 1;
        } else if (answer.strip().equalsIgnoreCase("q")) {
          batch.take().faults().forEach(fault -> say("sanko: %s", fault));
          session.retrain();
          return 0;
        }
      }
    }
  }

  /** Retrains, and writes a new batch if the last is done. False when nothing is left to label. */
  private boolean offer(LabellingSession session, BatchFile batch, BatchFile.Taken taken)
      throws IOException {
    Status status = taken.labels() > 0 ? session.retrain() : session.status();
    String saved = status.labelled() == 0 ? "" : " Model: " + session.modelFile();
    if (taken.waiting() == 0 && batch.offer(size) == 0) {
      say("%,d labels, and nothing is left to label.%s", status.labelled(), saved);
      return false;
    }
    say(
        "%,d labels. Estimated accuracy on the other %,d references: %.0f%%.%s",
        status.labelled(), status.remaining(), 100 * status.estimatedAccuracy(), saved);
    if (taken.waiting() > 0) {
      say("Lines of the batch that still have a \"?\" or a fault: %d.", taken.waiting());
    }
    return true;
  }

  /** Empty when the arguments name no pool, so that the folder's own is used. */
  private List<String> references() throws IOException {
    List<String> references = new ArrayList<>(pool.isGiven() ? pool.read() : List.of());
    if (solr.isGiven()) {
      references.addAll(fromSolr(solr.connect()));
    }
    if (references.isEmpty() && (pool.isGiven() || solr.isGiven())) {
      throw new SankoException("found no references to label");
    }
    return references;
  }

  private List<String> fromSolr(SolrConnection connection) throws IOException {
    ModifiableSolrParams search = params("q", query, "fl", "refs:[references link=false]");
    JsonNode about = connection.get("citations", params("view", "about"));
    for (JsonNode field : about.path("fields").path(Output.COUNT.option())) {
      search.add("fq", ClientUtils.escapeQueryChars(field.asText()) + ":[1 TO *]");
    }
    return connection
        .select(search.set("rows", SOLR_DOCUMENTS))
        .at("/response/docs")
        .findValuesAsText("raw");
  }

  private void say(String format, Object... values) {
    err().printf(Locale.ROOT, format + "%n", values).flush();
  }
}
