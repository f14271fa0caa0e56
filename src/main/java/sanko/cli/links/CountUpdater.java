package sanko.cli.links;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrRefusal;
import sanko.cli.index.UpdateSender;
import sanko.cli.live.LiveSchema;
import sanko.solr.Installation;

/** Stores each work's number of citing works, by in-place updates only. */
public final class CountUpdater {
  public static final String DEFAULT_FIELD = Installation.COUNT_FIELD;

  private final RemoteGraph graph;
  private final SolrConnection solr;
  private final String field;
  private final PrintWriter err;

  /** The works whose count is now current, and how many of them changed. */
  public record Outcome(int works, long changed) {}

  public CountUpdater(RemoteGraph graph, String field, PrintWriter err) {
    this.graph = graph;
    this.solr = graph.solr();
    this.field = field;
    this.err = err;
  }

  /** Refreshes {@link #DEFAULT_FIELD} with no filter. */
  public static Outcome updateAll(SolrConnection solr, PrintWriter err) throws IOException {
    return new CountUpdater(new RemoteGraph(solr, List.of()), DEFAULT_FIELD, err).update();
  }

  /** Writes the counts that changed, and commits. A document that the filters hide counts 0. */
  public Outcome update() throws IOException {
    LiveSchema schema = new LiveSchema(solr);
    List<String> obstacles = InPlaceUpdates.obstacles(schema, field);
    if (!obstacles.isEmpty()) {
      throw new SankoException(
          "%s cannot be updated in place, and any other update could erase unstored text: %s. Nothing was changed"
              .formatted(field, String.join("; ", obstacles)));
    }
    CiterCounts citers = new CiterCounts();
    graph.forEachWork(false, err, citers);
    Map<String, Integer> counts = citers.counts();
    long changed = write(schema.key(), counts);
    if (changed > 0) {
      solr.commit();
    }
    return new Outcome(counts.size(), changed);
  }

  private long write(String key, Map<String, Integer> counts) throws IOException {
    // Without this, Solr would rewrite a document, or create one that was deleted meanwhile.
    var inPlace = params("update.partial.requireInPlace", "true");
    try (UpdateSender sender = new UpdateSender(solr, inPlace, 1, this::checkDeleted)) {
      solr.forEachPage(
          params("q", "*:*", "fl", key + "," + field, "rows", "5000"),
          documents -> {
            for (JsonNode document : documents) {
              String id = document.path(key).asText();
              int count = counts.getOrDefault(id, 0);
              boolean stale =
                  document.has(field)
                      ? document.path(field).asLong() != count
                      : counts.containsKey(id);
              if (stale) {
                sender.add(id, Map.of(key, id, field, Map.of("set", count)), id.length());
              }
            }
          });
      sender.flush();
      return sender.accepted();
    }
  }

  /** A document may be deleted during the run. Any other cause of a refusal holds for all. */
  private void checkDeleted(String id, SolrRefusal refusal) {
    try {
      var latest = params("id", id, "fl", field, "expandMacros", "false");
      if (solr.form("get", latest).hasNonNull("doc")) {
        throw new SankoException(
            "stopped, since Solr refuses to update %s in place, as it does when an update processor adds a field to every update: %s"
                .formatted(field, refusal.getMessage()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
