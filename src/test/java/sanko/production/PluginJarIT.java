package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sanko.cli.client.SolrConnection.params;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.cli.client.SolrConnection;
import sanko.cli.index.Indexer;
import sanko.io.Inputs;

/** The built jar, from {@code <solr_home>/lib} of a Solr that has no other class of ours. */
class PluginJarIT {
  @TempDir Path home;

  @Test
  void holdsOnlyThePlugin() throws IOException {
    Path jar = Built.file("sanko-solr-*.jar");
    assertThat(Files.size(jar)).isLessThan(25_000_000);
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("sanko/models/parser.sanko", "manifest.json")
          .allMatch(name -> name.matches("(sanko|META-INF)/.*|manifest.json"))
          .noneMatch(name -> name.matches("sanko/(cli|io|train|web)/.*|.*\\.(so|dll|dylib)"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"9.8.1", "9.10.1"})
  void worksUnderTheSecurityManager(String solrVersion) throws Exception {
    assumeTrue(Runtime.version().feature() < 24, "Java 24 removed the security manager");
    String classPath = Built.plainSolr(solrVersion);
    check(
        solrVersion,
        System.getProperty("java.home"),
        "-Djava.security.manager",
        "-Djava.security.policy==" + Path.of("src/test/solr/security.policy").toAbsolutePath(),
        "-Dsolr.jars=" + classPath.substring(0, classPath.indexOf(File.separator + "org")));
  }

  @Test
  void worksOnJava25() throws Exception {
    String javaHome = System.getenv("JAVA25_HOME");
    assumeTrue(javaHome != null, "JAVA25_HOME is not set");
    check("9.10.1", javaHome);
  }

  @Test
  void usesNothingThatSolr10Removes() throws Exception {
    String javaHome = System.getenv("JAVA25_HOME");
    assumeTrue(javaHome != null, "JAVA25_HOME is not set, and Solr 10's classes need Java 21");
    List<String> classPath = new ArrayList<>();
    classPath.add(Built.jar("org.apache.solr", "solr-core", "10.0.0").toString());
    classPath.add(Built.jar("org.apache.solr", "solr-solrj", "10.0.0").toString());
    classPath.add(Built.jar("org.apache.solr", "solr-solrj-zookeeper", "10.0.0").toString());
    classPath.add(Built.jar("org.apache.lucene", "lucene-core", "10.3.2").toString());
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(jar -> jar.endsWith(".jar") && !jar.matches(".*\\b(solr|lucene|sanko)-[^/]*"))
        .forEach(classPath::add);
    List<String> command =
        new ArrayList<>(List.of(javaHome + "/bin/javac", "-proc:none", "-d", home.toString()));
    command.addAll(
        List.of("-sourcepath", "src/main/java", "-cp", String.join(File.pathSeparator, classPath)));
    try (Stream<Path> sources = Files.walk(Path.of("src/main/java/sanko/solr"))) {
      sources.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(command::add);
    }

    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(javac.getInputStream().readAllBytes(), UTF_8);

    // Solr 10 has another registry of metrics, and that class does without it there.
    assertThat(output.lines().filter(line -> line.contains("error:")))
        .as(output)
        .singleElement()
        .asString()
        .contains("Metrics.java");
  }

  private void check(String solrVersion, String javaHome, String... extra) throws Exception {
    Path lib = Files.createDirectory(home.resolve("lib"));
    Files.copy(Built.file("sanko-solr-*.jar"), lib.resolve("sanko-solr.jar"));
    List<String> options = new ArrayList<>(List.of("-Xmx512m", "-XX:TieredStopAtLevel=1"));
    options.addAll(List.of(extra));
    try (SolrProcess process =
        new SolrProcess(home, javaHome, Built.plainSolr(solrVersion), options)) {
      process.addLibrary("library");
      SolrConnection solr = process.start("library");
      assertThat(solr.get("admin/system", params()).at("/lucene/solr-spec-version").asText())
          .isEqualTo(solrVersion);

      new Indexer(solr, 2, new PrintWriter(Writer.nullWriter()))
          .index(Inputs.of(List.of(Path.of("examples/library"))));
      solr.post(
          "update",
          params("commit", "true"),
          List.of(
              Map.of("id", "moss", "year", Map.of("set", 2008)),
              Map.of("id", "salt", "loans_i", Map.of("set", 1))));

      assertThat(solr.count("ref_status:ok")).isEqualTo(27);
      assertThat(solr.count("{!cites author=Marlowe year=2003}")).isEqualTo(15);
      assertThat(solr.count("{!citations}id:fog-nets")).isEqualTo(15);
      assertThat(solr.count("{!references}id:moss")).isEqualTo(2);
      assertThat(InventedPapers.links(solr).get("salt")).contains("moss", "tide-pump");
      long doubtful = metric(solr, "lowConfidenceReferences");
      solr.update(params(), List.of(Map.of("id", "odd", "reference_list", "?")));
      assertThat(metric(solr, "lowConfidenceReferences")).isEqualTo(doubtful + 1);
      assertThat(metric(solr, "documents")).isEqualTo(29);
      assertThat(process.log()).doesNotContain("sanko.");
    }
  }

  private static long metric(SolrConnection solr, String name) throws IOException {
    String key = "solr.core.library:UPDATE.sanko." + name;
    return solr.get("../admin/metrics", params("key", key)).path("metrics").required(key).asLong();
  }
}
