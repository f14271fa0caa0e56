package sanko.cli.doctor;

import static sanko.cli.client.SolrConnection.exists;
import static sanko.cli.client.SolrConnection.params;
import static sanko.cli.doctor.Problem.fault;
import static sanko.cli.doctor.Problem.warning;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import sanko.cli.live.LiveCore;
import sanko.solr.update.Input;
import sanko.solr.update.Output;

/** What is wrong with the documents of a core that has Sanko. */
public final class DocumentChecks {
  private static final int SAMPLE = 50;

  private final LiveCore core;
  private final String statusField;
  private final Map<String, Long> statuses = new LinkedHashMap<>();
  private final long documents;

  public DocumentChecks(LiveCore core) throws IOException {
    this.core = core;
    statusField = core.output(Output.STATUS);
    String facet = "{status: {type: terms, limit: -1, field: '" + statusField + "'}}";
    JsonNode answer = core.solr().select(params("q", "*:*", "rows", "0", "json.facet", facet));
    documents = answer.at("/response/numFound").asLong();
    for (JsonNode bucket : answer.at("/facets/status/buckets")) {
      statuses.put(bucket.path("val").asText(), bucket.path("count").asLong());
    }
  }

  /** Whether the core has all that these checks ask it about. */
  public static boolean canRun(LiveCore core) {
    Map<Output, String> outputs = core.installation().options().outputs();
    return core.config().hasProcessor()
        && core.config().pluginClass("requestHandler", "/citations").isPresent()
        && outputs.containsKey(Output.STATUS)
        && outputs.containsKey(Output.MODEL);
  }

  /** The number of documents, and of those with each status. */
  public String summary() {
    List<String> parts = new ArrayList<>();
    statuses.forEach((status, count) -> parts.add(count + " " + status));
    return documents + " documents" + (parts.isEmpty() ? "" : ": " + String.join(", ", parts));
  }

  public List<Problem> problems() throws IOException {
    List<Problem> problems = new ArrayList<>();
    long processed = statuses.values().stream().mapToLong(Long::longValue).sum();
    // Children without text or metadata are passed over on purpose.
    String children = core.usedFields().contains("_nest_path_") ? " -_nest_path_:*" : "";
    long unprocessed = core.solr().count("+*:* -" + exists(statusField) + children);
    if (unprocessed > 0) {
      problems.add(
          warning(
              unprocessed + " documents have not been through the processor.",
              "Run sanko backfill, or index them again."));
    }
    long outdated =
        core.solr().count("+" + exists(statusField) + " " + core.notReadByPresentModel());
    if (outdated > 0) {
      problems.add(
          warning(outdated + " documents were parsed by another model.", "Run sanko backfill."));
    }
    if (processed > 0 && count("empty") == processed) {
      problems.add(
          warning(
              "No document had any text in " + String.join(", ", sources()) + ".",
              "Name the field with sanko install --set sourceField=FIELD."));
    }
    if (!findCutText(problems) && count("none") > count("ok")) {
      problems.add(
          warning(
              "Most texts show no references (%d, against %d that do)."
                  .formatted(count("none"), count("ok")),
              "Check that the text reaches Solr whole: a length limit cuts off the references first."));
    }
    return problems;
  }

  /** Looks at stored texts without references, and at those whose list may have been cut short. */
  private boolean findCutText(List<Problem> problems) throws IOException {
    for (String status : List.of("none", "ok")) {
      List<Integer> lengths = sampleLengths(status);
      OptionalInt limit = CutText.limit(lengths);
      if (limit.isPresent()) {
        problems.add(
            fault(
                "Texts are cut at %d characters, before the end of their references (%d of a sample of %d with %s:%s)."
                    .formatted(
                        limit.getAsInt(),
                        CutText.countAt(limit.getAsInt(), lengths),
                        lengths.size(),
                        statusField,
                        status),
                "Raise the limit where the text is extracted (in DSpace, textextractor.max-chars and"
                    + " discovery.solr.fulltext.charLimit), and index those documents again."));
        return true;
      }
    }
    return false;
  }

  private List<Integer> sampleLengths(String status) throws IOException {
    JsonNode sample =
        core.solr()
            .select(
                params(
                    "q",
                    "{!term f='" + statusField + "'}" + status,
                    "fl",
                    String.join(",", sources()),
                    "rows",
                    String.valueOf(SAMPLE),
                    "facet",
                    "false"));
    // Copies of one text have one length, which is no sign of a limit.
    Map<String, Integer> lengths = new LinkedHashMap<>();
    for (JsonNode document : sample.at("/response/docs")) {
      String longest = "";
      for (JsonNode field : document) {
        for (JsonNode value : field.isArray() ? field : List.of(field)) {
          longest = value.asText().length() > longest.length() ? value.asText() : longest;
        }
      }
      lengths.put(longest, longest.length());
    }
    return List.copyOf(lengths.values());
  }

  private List<String> sources() {
    List<String> fields = new ArrayList<>(core.installation().options().fields(Input.TEXT));
    fields.addAll(core.installation().options().fields(Input.REFERENCES));
    return fields;
  }

  private long count(String status) {
    return statuses.getOrDefault(status, 0L);
  }
}
