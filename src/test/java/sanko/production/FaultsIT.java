package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.client.SolrConnection;

@Timeout(300)
class FaultsIT {
  private static final InventedPapers PAPERS = new InventedPapers(100);

  @TempDir Path home;
  private SolrProcess process;
  private SolrConnection solr;
  private final Semaphore acknowledged = new Semaphore(0);
  private final AtomicBoolean writing = new AtomicBoolean(true);

  @BeforeEach
  void start() throws Exception {
    process = SolrProcess.withSanko(home, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    process.addLibrary("library");
    solr = process.start("library");
  }

  @AfterEach
  void stop() throws IOException {
    writing.set(false);
    process.close();
  }

  @Test
  void aKilledSolrLosesNoAcknowledgedDocumentAndTheClientGoesOn() throws Exception {
    CompletableFuture<Integer> writer = writeUntilToldToStop();
    acknowledged.acquire(60);
    process.kill();
    process.start("library");
    acknowledged.drainPermits();
    acknowledged.acquire(5);
    writing.set(false);
    int written = writer.join();
    // Solr ignores commits until it has replayed its log.
    for (solr.commit(); solr.count("*:*") < written; solr.commit()) {
      Thread.sleep(200);
    }
    Map<String, List<String>> recovered = InventedPapers.links(solr);

    for (int number = 0; number < written; number++) {
      write(number);
    }
    solr.commit();
    assertThat(recovered).hasSize(written).isEqualTo(InventedPapers.links(solr));
    assertThat(recovered.get("paper0"))
        .hasSize(InventedPapers.REFERENCES)
        .anyMatch(target -> !target.isEmpty());
  }

  @Test
  void reloadsDuringIndexingLeaveNothingBehind() throws Exception {
    CompletableFuture<Integer> writer = writeUntilToldToStop();
    for (int i = 0; i < 8; i++) {
      acknowledged.drainPermits();
      acknowledged.acquire(2);
      solr.commit();
      solr.count("{!citations}id:paper1");
      solr.get("../admin/cores", params("action", "RELOAD", "core", "library"));
    }
    writing.set(false);
    int written = writer.join();
    solr.commit();

    assertThat(solr.count("ref_status:ok")).isEqualTo(written);
    Map<String, Integer> live = liveObjects();
    assertThat(live.get("sanko.parse.ReferenceParser")).isEqualTo(1);
    // Solr itself may still hold the first core and the one before last.
    assertThat(live.get("sanko.solr.ReferenceProcessorFactory")).isLessThanOrEqualTo(3);
    assertThat(live.get("org.apache.solr.core.SolrCore")).isLessThanOrEqualTo(3);
  }

  private CompletableFuture<Integer> writeUntilToldToStop() {
    return CompletableFuture.supplyAsync(
        () -> {
          int written = 0;
          while (writing.get()) {
            write(written++);
            acknowledged.release();
          }
          return written;
        });
  }

  private void write(int number) {
    try {
      solr.post("update", params(), List.of(PAPERS.paper(number, 0)));
    } catch (IOException e) {
      acknowledged.release(1000);
      throw new UncheckedIOException(e);
    }
  }

  /** How many objects of each class survive a full collection. */
  private Map<String, Integer> liveObjects() throws IOException {
    String jcmd = System.getProperty("java.home") + "/bin/jcmd";
    Process histogram = new ProcessBuilder(jcmd, "" + process.pid(), "GC.class_histogram").start();
    return new String(histogram.getInputStream().readAllBytes(), UTF_8)
        .lines()
        .map(line -> line.strip().split(" +"))
        .filter(columns -> columns.length == 4 && columns[0].matches("\\d+:"))
        .collect(Collectors.toMap(row -> row[3], row -> Integer.valueOf(row[1]), Integer::sum));
  }
}
