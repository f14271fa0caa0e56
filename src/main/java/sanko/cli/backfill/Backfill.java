package sanko.cli.backfill;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.solr.common.params.ModifiableSolrParams;
import sanko.SankoException;
import sanko.cli.ProgressBar;
import sanko.cli.client.SolrRefusal;
import sanko.cli.index.UpdateSender;
import sanko.cli.live.LiveCore;
import sanko.solr.update.Output;

/**
 * Has Solr parse the stored text of documents again. Each document records the model that read it,
 * so a run that was cut short goes on where it stopped.
 */
public final class Backfill {
  private static final int PAGE = 200;
  private static final int PAGE_OF_WHOLE_DOCUMENTS = 40;

  /** Solr works on a whole text for each small update, so batches must stay short. */
  private static final int TYPICAL_CHARS = 20_000;

  /** Setting an output field to anything has the processor parse again, and overwrite it. */
  private static final String MARK = "reparse";

  private final LiveCore core;
  private final String key;
  private final String trigger;
  private final DirectValues direct;
  private final AtomicLong changed = new AtomicLong();
  private long nested;

  /**
   * How many documents were parsed, had changed since they were selected, are part of a block of
   * nested documents, or were refused by Solr.
   */
  public record Outcome(long parsed, long changed, long nested, long failed) {}

  public Backfill(LiveCore core) {
    this.core = core;
    if (core.config().updateHandlers().stream()
        .noneMatch(handler -> handler.name().equals("/update") && handler.runsSanko())) {
      throw new SankoException(core.solr().url() + "/update does not run Sanko: see sanko install");
    }
    if (core.schema().field("_version_").isEmpty()) {
      throw new SankoException(
          "the schema has no _version_ field, so Solr cannot update documents");
    }
    key = core.schema().key();
    trigger = core.output(Output.MODEL);
    direct = new DirectValues(core);
  }

  public Outcome run(Selection selection, int connections, ProgressBar progress)
      throws IOException {
    try (UpdateSender sender =
        new UpdateSender(
            core.solr(), params(), connections, (id, why) -> report(id, why, progress))) {
      core.solr()
          .forEachPage(
              new ModifiableSolrParams(selection.query())
                  .set("fl", direct.mayExist() ? "*" : key, "_version_")
                  .set("rows", direct.mayExist() ? PAGE_OF_WHOLE_DOCUMENTS : PAGE),
              page -> {
                withoutNested(page).forEach(document -> send(document, sender));
                progress.advance(page.size());
              });
      sender.flush();
      core.solr().commit();
      long missed = core.solr().count("{!term f='" + trigger + "'}" + MARK);
      if (missed > 0) {
        throw new SankoException(
            missed + " updates bypassed Sanko's processor: see sanko doctor, and run this again");
      }
      return new Outcome(
          sender.accepted(), changed.get(), nested, sender.refused() - changed.get());
    }
  }

  /** With its version, the update neither revives a deleted document nor touches a newer one. */
  private void send(JsonNode document, UpdateSender sender) {
    String id = document.path(key).asText();
    long version = document.required("_version_").asLong();
    Map<String, Object> update = direct.updates(document);
    update.putAll(Map.of(key, id, "_version_", version, trigger, Map.of("set", MARK)));
    sender.add(id, update, TYPICAL_CHARS);
  }

  private void report(String id, SolrRefusal refusal, ProgressBar progress) {
    if (refusal.status() == 409) {
      changed.incrementAndGet();
    } else {
      progress.println("sanko: " + id + ": " + refusal.getMessage());
    }
  }

  /** A plain document is the only one with its id in _root_. */
  private Iterable<JsonNode> withoutNested(JsonNode page) throws IOException {
    if (!core.usedFields().contains("_root_")) {
      return page;
    }
    ModifiableSolrParams facets =
        params("q", "*:*", "rows", "0", "facet", "true", "expandMacros", "false");
    for (int i = 0; i < page.size(); i++) {
      String id = page.get(i).path(key).asText();
      facets.add("facet.query", "{!term f=_root_ cache=false key=" + i + "}" + id);
    }
    JsonNode blockSizes = core.solr().select(facets).at("/facet_counts/facet_queries");
    List<JsonNode> plain = new ArrayList<>();
    for (int i = 0; i < page.size(); i++) {
      if (blockSizes.path(String.valueOf(i)).asLong() == 1) {
        plain.add(page.get(i));
      } else {
        nested++;
      }
    }
    return plain;
  }
}
