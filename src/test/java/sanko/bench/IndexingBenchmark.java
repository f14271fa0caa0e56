package sanko.bench;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import sanko.cli.client.SolrConnection;
import sanko.io.JsonLines;
import sanko.web.LibraryServer;

/**
 * Indexes articles over HTTP through one chain with and without the processor, in turns, and prints
 * the CPU time of Solr's threads and the size of the index. Arguments: ARTICLES.jsonl [ROUNDS].
 */
public final class IndexingBenchmark {
  private static final String PLAIN_CHAIN =
      """
      <updateRequestProcessorChain name="plain">
        <processor class="solr.LogUpdateProcessorFactory"/>
        <processor class="solr.DistributedUpdateProcessorFactory"/>
        <processor class="solr.RunUpdateProcessorFactory"/>
      </updateRequestProcessorChain>
      """;
  private static final List<String> FIELDS =
      List.of(
          "id", "text", "title", "authors", "year", "journal", "volume", "issue", "pages", "doi");

  private final SolrConnection solr;
  private final List<JsonNode> articles;

  private record Run(double seconds, long bytes, long references) {}

  private IndexingBenchmark(SolrConnection solr, List<JsonNode> articles) {
    this.solr = solr;
    this.articles = articles;
  }

  public static void main(String[] args) throws IOException {
    List<JsonNode> articles =
        JsonLines.read(Path.of(args[0]), line -> ((ObjectNode) line).retain(FIELDS));
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 30;
    Path home = Files.createTempDirectory("sanko-bench-");
    try (LibraryServer library = new LibraryServer(0, home)) {
      Path config = home.resolve("library/conf/solrconfig.xml");
      Files.writeString(
          config, Files.readString(config).replace("</config>", PLAIN_CHAIN + "</config>"));
      library.start();
      new IndexingBenchmark(SolrConnection.to(library.coreUrl().toString()), articles)
          .report(rounds);
    } finally {
      PathUtils.deleteDirectory(home);
    }
  }

  /** The first half of the rounds only warms the JVM up. */
  private void report(int rounds) throws IOException {
    double plainSeconds = 0;
    double sankoSeconds = 0;
    for (int round = 1; round <= rounds; round++) {
      Run plain = run("plain");
      Run sanko = run("references");
      if (round > rounds / 2) {
        plainSeconds += plain.seconds;
        sankoSeconds += sanko.seconds;
      }
      if (round == rounds) {
        long documents = (long) articles.size() * (rounds - rounds / 2);
        System.out.printf("%d documents, %d references%n", articles.size(), sanko.references);
        System.out.printf("plain: %.0f documents a CPU second%n", documents / plainSeconds);
        System.out.printf("Sanko: %.0f documents a CPU second%n", documents / sankoSeconds);
        System.out.printf("CPU time: %.2f times plain%n", sankoSeconds / plainSeconds);
        System.out.printf(
            "index: %d bytes plain, %d more a reference%n",
            plain.bytes, (sanko.bytes - plain.bytes) / sanko.references);
      }
    }
  }

  private Run run(String chain) throws IOException {
    solr.post("update", params("commit", "true"), Map.of("delete", Map.of("query", "*:*")));
    long start = serverNanoseconds();
    solr.post("update", params("update.chain", chain, "commit", "true"), articles);
    double seconds = (serverNanoseconds() - start) / 1e9;
    long bytes = 0;
    for (JsonNode segment : solr.get("admin/segments", params()).path("segments")) {
      bytes += segment.path("sizeInBytes").asLong();
    }
    JsonNode sum =
        solr.select(params("q", "*:*", "rows", "0", "json.facet", "{n:'sum(ref_count)'}"));
    return new Run(seconds, bytes, sum.at("/facets/n").asLong());
  }

  /** Of all Java threads but the client's. The compiler and the collector are not counted. */
  private static long serverNanoseconds() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds()))
        .filter(thread -> thread != null && !thread.getThreadName().matches("main|HttpClient.*"))
        .mapToLong(thread -> Math.max(0, threads.getThreadCpuTime(thread.getThreadId())))
        .sum();
  }
}
