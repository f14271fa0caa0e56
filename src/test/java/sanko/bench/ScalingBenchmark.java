package sanko.bench;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sanko.Sanko;
import sanko.find.Papers;
import sanko.normalize.Facets;
import sanko.normalize.Reference;

/** How the CPU time of finding and parsing grows when an input is ten times as large. */
public final class ScalingBenchmark {
  private static final Sanko SANKO = Sanko.load();
  private static final int ROUNDS = 4;

  /** A reference of each shape is one piece over and over, between a start and an end. */
  private static final List<List<String>> SHAPES =
      List.of(
          List.of("authors", "", "Abney, R., ", "(1998). Sand bars. Coastal Notes, 12, 1-9."),
          List.of("authors without commas", "", "R. Abney ", "(1998). Sand bars."),
          List.of("Japanese authors", "", "霧島花子, ", "(2003) 霧網の研究, 島嶼気象学会誌."),
          List.of("title", "Abney, R. (1998). ", "sand-bars of the ", "sea. Coastal Notes, 12."),
          List.of("journal", "Abney R. Sand bars. ", "J. Coast. ", "1998;12:1-9."),
          List.of("pages", "Abney R. Sand bars. J Coast 12: ", "101-9, ", "1998."),
          List.of("link", "Abney R. Sand bars. https://example.org", "/a(b)-10.", "c"),
          List.of("brackets", "Abney, R. (1998). ", "([“a ", "sea."),
          List.of("longest word", "Abney, R. (1998). ", "sandbarsand", "."),
          List.of("years", "", "Harbour Trust (2015). ", ""));

  private ScalingBenchmark() {}

  public static void main(String[] args) {
    for (List<String> shape : SHAPES) {
      report(
          "A reference's " + shape.get(0),
          size -> shape.get(1) + shape.get(2).repeat(450 * size) + shape.get(3),
          ScalingBenchmark::parse);
    }
    report("Text", size -> Papers.BODY.repeat(9000 * size) + Papers.paper(), SANKO::extract);
    report("A list", size -> list(size, "\n"), SANKO::extract);
    report("A list without line breaks", size -> list(size, " "), SANKO::extract);
    report("Papers in one text", size -> Papers.paper().repeat(600 * size), SANKO::extract);
  }

  private static void parse(String text) {
    Reference reference = SANKO.parse(text);
    Facets.standard().journal(reference);
    reference.creators().forEach(Facets.standard()::author);
  }

  private static String list(int size, String between) {
    return IntStream.range(0, 4000 * size)
        .mapToObj(i -> "[%d] %s".formatted(i + 1, Papers.AUTHOR_YEAR.get(i % 6)))
        .collect(Collectors.joining(between, Papers.BODY + "References\n", ""));
  }

  private static void report(String name, IntFunction<String> ofSize, Consumer<String> work) {
    String small = ofSize.apply(1);
    String large = ofSize.apply(10);
    double smallest = Double.MAX_VALUE;
    double largest = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      largest = Math.min(largest, milliseconds(() -> work.accept(large)));
      smallest = Math.min(smallest, milliseconds(() -> work.accept(small)));
    }
    System.out.printf(
        "%s: %.1f ms, and %.1f times that for %,d characters%n",
        name, smallest, largest / smallest, large.length());
  }

  private static double milliseconds(Runnable work) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    work.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
  }
}
