package sanko.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.io.Inputs;
import sanko.io.JsonLines;
import sanko.link.Catalogue;

/**
 * References a second from string to decision, by one thread's CPU time. Each round has a new
 * catalogue, so that no record is prepared already.
 *
 * <p>{@code bin/bench Match RECORDS QUERIES}, where each line of QUERIES has a "text".
 */
public final class MatchBenchmark {
  private static final int ROUNDS = 6;

  private MatchBenchmark() {}

  public static void main(String[] args) {
    List<Publication> records = Inputs.of(List.of(Path.of(args[0]))).readAll();
    List<String> texts = JsonLines.read(Path.of(args[1]), query -> query.path("text").asText());
    Sanko sanko = Sanko.load();
    for (int round = 1; round <= ROUNDS; round++) {
      long loading = System.nanoTime();
      Catalogue catalogue = Catalogue.of(records);
      double loadSeconds = (System.nanoTime() - loading) / 1e9;
      double start = cpuSeconds();
      var references = texts.stream().map(sanko::parse).toList();
      double parsed = cpuSeconds();
      long links =
          references.stream().filter(each -> catalogue.match(each).target() != null).count();
      double end = cpuSeconds();
      System.out.printf(
          "round %d: %,d records keyed in %.1f s; %,.0f references a second (%.0f µs to parse, %.0f µs to link); %,d links%n",
          round,
          records.size(),
          loadSeconds,
          texts.size() / (end - start),
          1e6 * (parsed - start) / texts.size(),
          1e6 * (end - parsed) / texts.size(),
          links);
    }
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
