package sanko.cli.backfill;

import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.solr.common.params.ModifiableSolrParams;
import sanko.cli.live.LiveCore;
import sanko.solr.update.Input;

/**
 * The documents that can be parsed again in place.
 *
 * @param refusals why the others cannot, a line for each field
 */
public record Selection(
    ModifiableSolrParams query, long size, long refused, List<String> refusals) {

  /**
   * Chooses among the documents that match the filters.
   *
   * @param expendable fields that the operator can do without
   */
  public static Selection of(LiveCore core, List<String> filters, Collection<String> expendable)
      throws IOException {
    ModifiableSolrParams wanted = params("q", "*:*", "facet", "false");
    filters.forEach(filter -> wanted.add("fq", filter));
    Set<String> hostFields = new TreeSet<>(core.usedFields());
    hostFields.removeAll(core.sankoFields());
    List<String> inputs = new ArrayList<>();
    for (Input input : Input.values()) {
      inputs.addAll(core.installation().options().present(input, hostFields));
    }
    ModifiableSolrParams safe = new ModifiableSolrParams(wanted);
    List<String> refusals = new ArrayList<>();
    for (Losses.Loss loss : new Losses(core.schema(), hostFields, inputs).all()) {
      if (!expendable.contains(loss.field())) {
        long losers = core.solr().count(new ModifiableSolrParams(wanted).add("fq", loss.query()));
        if (losers > 0) {
          refusals.add(
              "refusing %d documents that would lose %s, %s"
                  .formatted(losers, loss.field(), loss.reason()));
        }
        safe.add("fq", "+*:* -(" + loss.query() + ")");
      }
    }
    long size = core.solr().count(safe);
    return new Selection(safe, size, core.solr().count(wanted) - size, refusals);
  }
}
