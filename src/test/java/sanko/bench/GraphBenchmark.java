package sanko.bench;

import static java.util.stream.Collectors.joining;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import sanko.cli.client.SolrConnection;
import sanko.cli.index.UpdateSender;
import sanko.cli.links.CsvLinks;
import sanko.cli.links.RemoteGraph;
import sanko.io.Inputs;
import sanko.web.LibraryServer;

/**
 * Times link queries over HTTP, each asked once so that no cache answers it. Beside the wall time
 * stands the CPU time of the Java threads of client and server, which other programs do not
 * disturb.
 *
 * <p>{@code bin/bench Graph HOME DOCUMENTS [RECORDS...]} adds to the index in HOME until it has
 * that many documents, and then measures. The Java option {@code -Donly=TEXT} keeps the steps with
 * that text in their name.
 */
public final class GraphBenchmark {
  private static final int DOCUMENT_CHARS = 200 * CitingLibrary.REFERENCES;
  private static final int QUERIES = 200;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final SolrConnection solr;
  private final int size;
  private final Random random = new Random(3);
  private final Map<Long, Long> cpuByThread = new HashMap<>();

  private interface Job {
    void run() throws IOException;
  }

  private GraphBenchmark(SolrConnection solr, int size) {
    this.solr = solr;
    this.size = size;
  }

  public static void main(String[] args) throws IOException {
    try (LibraryServer library = new LibraryServer(0, Path.of(args[0]))) {
      library.start();
      GraphBenchmark benchmark =
          new GraphBenchmark(
              SolrConnection.to(library.coreUrl().toString()), Integer.parseInt(args[1]));
      benchmark.fill(Arrays.stream(args).skip(2).map(Path::of).toList());
      benchmark.measure();
    }
  }

  private void fill(List<Path> records) throws IOException {
    if (solr.count("*:*") >= size) {
      return;
    }
    Set<String> held = new HashSet<>();
    solr.forEachPage(
        params("q", "*:*", "fl", "id"), page -> held.addAll(page.findValuesAsText("id")));
    CitingLibrary library = new CitingLibrary(Inputs.of(records).readAll(), size);
    time(
        "index %,d documents".formatted(size - held.size()),
        0,
        1,
        () -> {
          try (UpdateSender sender =
              new UpdateSender(solr, params(), 2, (id, refusal) -> System.err.println(refusal))) {
            for (int number = 0; number < size; number++) {
              if (!held.contains(CitingLibrary.id(number))) {
                sender.add(CitingLibrary.id(number), library.document(number), DOCUMENT_CHARS);
              }
            }
            sender.flush();
          }
          solr.commit();
        });
  }

  private void measure() throws IOException {
    time(
        "[references] of one document",
        QUERIES,
        QUERIES,
        () -> select("id:" + anyId(), "id,[references]"));
    time(
        "{!references} of one document",
        QUERIES,
        QUERIES,
        () -> select("{!references}id:" + anyId(), "id"));
    time(
        "{!citations} of one document",
        QUERIES,
        QUERIES,
        () -> select("{!citations}id:" + anyId(), "id"));
    time(
        "[citations] of ten documents",
        20,
        40,
        () ->
            select(
                "id:" + String.join(" id:", IntStream.range(0, 10).mapToObj(n -> anyId()).toList()),
                "id,[citations]"));
    long citers = select("{!citations}id:d0", "id").at("/response/numFound").asLong();
    time(
        "{!citations} of a work cited %,d times".formatted(citers),
        5,
        10,
        () -> select("{!citations}id:d0 id:none" + anyId(), "id"));
    time("[citations] of that work", 5, 10, () -> select("id:d0", "id,[citations]"));
    String mostCited =
        IntStream.range(0, 10).mapToObj(n -> "id:" + CitingLibrary.id(n)).collect(joining(" "));
    time("[citations] of the ten most cited", 5, 10, () -> select(mostCited, "id,[citations]"));
    time(
        "{!cites} with a word and ten years",
        QUERIES,
        QUERIES,
        () -> {
          int year = random.nextInt(1950, 2020);
          select("{!cites cache=false title=cell year=%d-%d}".formatted(year, year + 9), "id");
        });
    time("view=related", 20, 40, () -> view("related", "id", anyId()));
    time("view=related of the most cited", 5, 10, () -> view("related", "id", "d0"));
    time("view=missing", 5, 10, () -> view("missing", "rows", "20"));
    RemoteGraph graph = new RemoteGraph(solr, List.of());
    PrintWriter quiet = new PrintWriter(Writer.nullWriter());
    time("export the graph", 0, 1, () -> graph.forEachWork(false, quiet, new CsvLinks(quiet)));
  }

  private void view(String name, String parameter, String value) throws IOException {
    solr.form("citations", params("view", name, parameter, value));
  }

  private String anyId() {
    return CitingLibrary.id(random.nextInt(1, size));
  }

  private JsonNode select(String query, String fields) throws IOException {
    return solr.select(params("q", query, "fl", fields));
  }

  private void time(String name, int warmUps, int runs, Job job) throws IOException {
    if (!name.contains(System.getProperty("only", ""))) {
      return;
    }
    for (int run = 0; run < warmUps; run++) {
      job.run();
    }
    double[] wall = new double[runs];
    double[] cpu = new double[runs];
    for (int run = 0; run < runs; run++) {
      long cpuBefore = cpuNanos();
      long before = System.nanoTime();
      job.run();
      wall[run] = (System.nanoTime() - before) / 1e6;
      cpu[run] = (cpuNanos() - cpuBefore) / 1e6;
    }
    System.out.printf("%-45s CPU %s   wall %s%n", name, summary(cpu), summary(wall));
  }

  private static String summary(double[] millis) {
    Arrays.sort(millis);
    return millis.length == 1
        ? "%.0f s".formatted(millis[0] / 1000)
        : "median %.1f ms, 95%% %.1f ms"
            .formatted(millis[millis.length / 2], millis[millis.length * 95 / 100]);
  }

  /** Threads that have ended keep their last reading. */
  private long cpuNanos() {
    for (long thread : THREADS.getAllThreadIds()) {
      cpuByThread.merge(thread, THREADS.getThreadCpuTime(thread), Math::max);
    }
    return cpuByThread.values().stream().mapToLong(Long::longValue).sum();
  }
}
