package sanko.cli.index;

import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import sanko.SankoException;
import sanko.cli.ProgressBar;
import sanko.cli.client.SolrConnection;
import sanko.io.Inputs;

/** Reads documents, sends them to Solr and commits, naming each one that fails. */
public final class Indexer {
  private final SolrConnection solr;
  private final int connections;
  private final PrintWriter messages;

  public Indexer(SolrConnection solr, int connections, PrintWriter messages) {
    this.solr = solr;
    this.connections = connections;
    this.messages = messages;
  }

  /** How many documents Solr took, and how many it refused or could not be read. */
  public record Outcome(long indexed, long failed) {}

  public Outcome index(Inputs inputs) throws IOException {
    long started = System.nanoTime();
    Outcome outcome = send(inputs, FieldNames.of(solr, messages));
    solr.commit();
    messages.printf(
        Locale.ROOT,
        "Indexed %,d %s in %.1f s%s.%n",
        outcome.indexed(),
        outcome.indexed() == 1 ? "document" : "documents",
        (System.nanoTime() - started) / 1e9,
        outcome.failed() == 0 ? "" : "; " + outcome.failed() + " failed");
    messages.flush();
    return outcome;
  }

  private Outcome send(Inputs inputs, FieldNames names) {
    try (ProgressBar progress = new ProgressBar(messages, "Indexing", inputs::progress);
        UpdateSender sender =
            new UpdateSender(
                solr,
                params(),
                connections,
                (id, refusal) -> progress.println("sanko: " + id + ": " + refusal.getMessage()))) {
      try {
        int unreadable =
            inputs.forEach(
                Function.identity(),
                each -> {
                  String text = Objects.requireNonNullElse(each.text(), "");
                  sender.add(each.id(), names.fields(each), text.length());
                  progress.advance(1);
                },
                failure -> progress.println("sanko: " + failure.message()));
        sender.flush();
        return new Outcome(sender.accepted(), sender.refused() + unreadable);
      } catch (UncheckedIOException e) {
        if (sender.accepted() == 0) {
          throw e;
        }
        throw new SankoException(
            "%s (Solr took %d documents before that; running the command again is safe)"
                .formatted(Objects.requireNonNull(e.getCause()).getMessage(), sender.accepted()),
            e);
      }
    }
  }
}
