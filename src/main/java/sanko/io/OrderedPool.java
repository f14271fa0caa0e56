package sanko.io;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs jobs on all cores, and what each returns on the submitting thread, in order. */
public final class OrderedPool implements AutoCloseable {
  private static final int THREADS = Runtime.getRuntime().availableProcessors();

  /** Smaller jobs go to a thread together, since a hand-over costs more than a catalogue record. */
  private static final long BATCH_BYTES = 1 << 15;

  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
  private final Queue<CompletableFuture<List<Runnable>>> running = new ArrayDeque<>();
  private List<Supplier<Runnable>> batch = new ArrayList<>();
  private long batchBytes;

  public void submit(long bytes, Supplier<Runnable> job) {
    batch.add(job);
    batchBytes += bytes;
    if (batchBytes >= BATCH_BYTES) {
      startBatch();
      deliverUntil(4 * THREADS);
    }
  }

  public void finish() {
    startBatch();
    deliverUntil(0);
  }

  private void startBatch() {
    List<Supplier<Runnable>> jobs = batch;
    batch = new ArrayList<>();
    batchBytes = 0;
    running.add(
        CompletableFuture.supplyAsync(() -> jobs.stream().map(Supplier::get).toList(), threads));
  }

  private void deliverUntil(int left) {
    while (running.size() > left) {
      try {
        running.remove().join().forEach(Runnable::run);
      } catch (CompletionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
