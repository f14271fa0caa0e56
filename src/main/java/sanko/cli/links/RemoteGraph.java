package sanko.cli.links;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.params.ModifiableSolrParams;
import sanko.SankoException;
import sanko.cli.ProgressBar;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrRefusal;

/** A core's {@code /citations} handler, seen through filters that hide both ends of a link. */
public record RemoteGraph(SolrConnection solr, List<String> filters) {
  private static final String PAGE_WORKS = "500";

  /** Takes one work of the graph view, as docs/queries.md describes it. */
  @FunctionalInterface
  public interface WorkReader {
    void read(JsonNode work) throws IOException;
  }

  public RemoteGraph {
    // Solr ignores an empty filter, and an unset shell variable would then show everything.
    if (filters.stream().anyMatch(String::isBlank)) {
      throw new SankoException("--filter is empty");
    }
  }

  /** One answer for each reference, in order. */
  public List<Match> match(List<String> references, boolean explain) throws IOException {
    ModifiableSolrParams request = params("view", "match", "explain", Boolean.toString(explain));
    references.forEach(reference -> request.add("reference", reference));
    JsonNode items = ask(request).path("references");
    if (items.size() != references.size()) {
      throw new IOException(
          "Solr gave %s answers for %s references".formatted(items.size(), references.size()));
    }
    List<Match> matches = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      matches.add(Match.of(references.get(i), items.get(i)));
    }
    return matches;
  }

  /** Streams every visible work with its links, in the order of their ids. */
  public void forEachWork(boolean withReferences, PrintWriter err, WorkReader reader)
      throws IOException {
    ModifiableSolrParams request =
        params("view", "graph", "rows", PAGE_WORKS, "items", Boolean.toString(withReferences));
    JsonNode page = ask(request);
    try (ProgressBar progress = new ProgressBar(err, "Linking documents", countVisible())) {
      while (true) {
        for (JsonNode work : page.path("documents")) {
          reader.read(work);
          progress.advance(1);
        }
        if (!page.has("next")) {
          return;
        }
        page = ask(request.set("after", page.path("next").asText()));
      }
    }
  }

  private long countVisible() throws IOException {
    return solr.select(filtered(params("q", "*:*", "rows", "0"))).at("/response/numFound").asLong();
  }

  private ModifiableSolrParams filtered(ModifiableSolrParams request) {
    return request.set("fq", filters.toArray(String[]::new)).set("expandMacros", false);
  }

  private JsonNode ask(ModifiableSolrParams request) throws IOException {
    try {
      return solr.form("citations", filtered(request));
    } catch (SolrRefusal refusal) {
      if (refusal.status() != 404 && refusal.status() != 405) {
        throw refusal;
      }
      // This fails with its own message if there is no such core.
      solr.uniqueKey();
      throw new SankoException(
          solr.url() + " has no /citations handler: see `sanko install`", refusal);
    }
  }
}
