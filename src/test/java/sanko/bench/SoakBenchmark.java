package sanko.bench;

import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.file.PathUtils;
import sanko.cli.client.SolrConnection;
import sanko.production.InventedPapers;
import sanko.production.SolrProcess;

/**
 * Eight writers and eight readers against a Solr with a 1 GB heap. It fails on any error, or if the
 * links differ from those of the same documents indexed one by one. Argument: seconds (600).
 */
public final class SoakBenchmark {
  private static final int CLIENTS = 8;
  private static final InventedPapers PAPERS = new InventedPapers(4000);

  private final SolrConnection solr;
  private final long deadline;

  /** The edition of each paper that the index should hold. */
  private final Map<Integer, Integer> editions = new ConcurrentSkipListMap<>();

  private final AtomicLong writes = new AtomicLong();
  private final AtomicLong reads = new AtomicLong();

  private SoakBenchmark(SolrConnection solr, Duration duration) {
    // A retry would hide an error.
    this.solr = solr.withoutRetries();
    deadline = System.nanoTime() + duration.toNanos();
  }

  public static void main(String[] args) throws Exception {
    long seconds = args.length > 0 ? Long.parseLong(args[0]) : 600;
    Path home = Files.createTempDirectory("sanko-soak");
    try (SolrProcess process =
        SolrProcess.withSanko(home, "-Xmx1g", "-XX:+ExitOnOutOfMemoryError")) {
      process.addLibrary("soak");
      process.addLibrary("serial");
      SoakBenchmark soak = new SoakBenchmark(process.start("soak"), Duration.ofSeconds(seconds));
      soak.load();
      long links = soak.compareWith(SolrConnection.to(process.url("serial")));
      if (process.log().contains("ERROR")) {
        throw new AssertionError("Solr logged an error:\n" + process.log());
      }
      System.out.printf(
          "%d s: %d writes and %d reads, no error; %d documents have the %d links of a serial run%n",
          seconds, soak.writes.get(), soak.reads.get(), soak.editions.size(), links);
    } finally {
      PathUtils.deleteDirectory(home);
    }
  }

  private void load() throws Exception {
    List<Callable<Void>> clients = new ArrayList<>();
    for (int i = 0; i < CLIENTS; i++) {
      int writer = i;
      SplittableRandom writing = new SplittableRandom(i);
      SplittableRandom reading = writing.split();
      clients.add(repeat(writes, () -> write(writer, writing)));
      clients.add(repeat(reads, () -> read(reading)));
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Void> client : threads.invokeAll(clients)) {
        client.get();
      }
    } finally {
      threads.shutdownNow();
    }
    solr.commit();
  }

  private Callable<Void> repeat(AtomicLong done, Callable<?> request) {
    return () -> {
      while (System.nanoTime() - deadline < 0) {
        request.call();
        done.incrementAndGet();
      }
      return null;
    };
  }

  /** Each writer has papers of its own, so the final state is known. */
  private Object write(int writer, SplittableRandom random) throws IOException {
    int number = CLIENTS * random.nextInt(PAPERS.size() / CLIENTS) + writer;
    String id = InventedPapers.id(number);
    int edition = random.nextInt();
    Map<String, Object> paper = PAPERS.paper(number, edition);
    int choice = editions.containsKey(number) ? random.nextInt(5) : 0;
    Object update =
        switch (choice) {
          case 0, 1 -> List.of(paper);
          case 2 -> List.of(Map.of("id", id, "text", Map.of("set", paper.get("text"))));
          case 3 -> List.of(Map.of("id", id, "loans_i", Map.of("inc", 1)));
          default -> Map.of("delete", id);
        };
    if (choice <= 2) {
      editions.put(number, edition);
    } else if (choice == 4) {
      editions.remove(number);
    }
    return solr.post("update", params("commitWithin", "2000"), update);
  }

  private Object read(SplittableRandom random) throws IOException {
    String one = "id:" + InventedPapers.id(random.nextInt(PAPERS.size()));
    return solr.select(
        switch (random.nextInt(5)) {
          case 0 -> params("q", "{!citations}" + one, "fl", "id");
          case 1 -> params("q", "{!references}" + one, "fl", "id");
          case 2 -> params("q", one, "fl", "id,[references]");
          case 3 -> params("q", "{!cites year=" + random.nextInt(1980, 2025) + "}", "fl", "id");
          default -> params("q", "*:*", "rows", "0", "facet", "true", "facet.field", "ref_author");
        });
  }

  private long compareWith(SolrConnection serial) throws IOException {
    for (Map.Entry<Integer, Integer> each : editions.entrySet()) {
      serial.post("update", params(), List.of(PAPERS.paper(each.getKey(), each.getValue())));
    }
    serial.commit();
    Map<String, List<String>> expected = InventedPapers.links(serial);
    long links =
        expected.values().stream().flatMap(List::stream).filter(id -> !id.isEmpty()).count();
    if (links == 0 || !expected.equals(InventedPapers.links(solr))) {
      throw new AssertionError("the links differ from the " + links + " of a serial run");
    }
    for (int number = 0; number < PAPERS.size(); number += 10) {
      String citers = "{!citations}id:" + InventedPapers.id(number);
      if (solr.count(citers) != serial.count(citers)) {
        throw new AssertionError(citers + " differs from a serial run");
      }
    }
    return links;
  }
}
