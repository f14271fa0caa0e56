package sanko.cli.index;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.solr.common.params.SolrParams;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrRefusal;

/**
 * Sends updates in batches over several connections. Updates of one id keep their order. A document
 * that Solr refuses costs only itself; any other fault ends the job as an {@link
 * UncheckedIOException}.
 */
public final class UpdateSender implements AutoCloseable {
  private static final int BATCH_DOCUMENTS = 500;
  private static final int BATCH_CHARS = 1 << 20;

  private final SolrConnection solr;
  private final SolrParams params;
  private final BiConsumer<String, SolrRefusal> refusals;
  private final List<Lane> lanes;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final AtomicLong accepted = new AtomicLong();
  private final AtomicLong refused = new AtomicLong();

  private record Update(String id, Map<String, ?> fields) {}

  /** {@code refusals} is told the id and the reason, from any thread. */
  public UpdateSender(
      SolrConnection solr,
      SolrParams params,
      int connections,
      BiConsumer<String, SolrRefusal> refusals) {
    this.solr = solr;
    this.params = params;
    this.refusals = refusals;
    this.lanes = Stream.generate(Lane::new).limit(Math.max(1, connections)).toList();
  }

  /** Queues a document; {@code chars} is roughly how much text Solr will have to work on. */
  public void add(String id, Map<String, ?> fields, int chars) {
    lanes.get(Math.floorMod(id.hashCode(), lanes.size())).add(new Update(id, fields), chars);
  }

  /** Returns when Solr has answered for every document. */
  public void flush() {
    lanes.forEach(Lane::dispatch);
    lanes.forEach(Lane::await);
  }

  public long accepted() {
    return accepted.get();
  }

  public long refused() {
    return refused.get();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void send(List<Update> batch) {
    try {
      JsonNode answer = solr.update(params, batch.stream().map(Update::fields).toList());
      // A chain with TolerantUpdateProcessor answers 200 and lists what it dropped.
      JsonNode dropped = answer.at("/responseHeader/errors");
      for (JsonNode error : dropped) {
        refuse(error.path("id").asText(), new SolrRefusal(400, error.path("message").asText()));
      }
      accepted.addAndGet(batch.size() - dropped.size());
    } catch (SolrRefusal refusal) {
      if (!refusal.mayBeAboutTheContent()) {
        throw new UncheckedIOException(refusal);
      } else if (batch.size() == 1) {
        refuse(batch.get(0).id(), refusal);
      } else {
        // Solr stops at the first bad document. Halving finds each in a few requests.
        send(batch.subList(0, batch.size() / 2));
        send(batch.subList(batch.size() / 2, batch.size()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void refuse(String id, SolrRefusal reason) {
    refused.incrementAndGet();
    refusals.accept(id, reason);
  }

  /** Fills one batch while the one before is on its way. */
  private final class Lane {
    private CompletableFuture<Void> inFlight = CompletableFuture.completedFuture(null);
    private List<Update> batch = new ArrayList<>();
    private long batchChars;

    void add(Update update, int chars) {
      batch.add(update);
      batchChars += chars;
      if (batch.size() >= BATCH_DOCUMENTS || batchChars >= BATCH_CHARS) {
        dispatch();
      }
    }

    void dispatch() {
      if (!batch.isEmpty()) {
        await();
        List<Update> full = batch;
        inFlight = CompletableFuture.runAsync(() -> send(full), threads);
        batch = new ArrayList<>();
        batchChars = 0;
      }
    }

    void await() {
      try {
        inFlight.join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    }
  }
}
