package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import sanko.cli.HostSolr.Core;
import sanko.cli.HostSolr.Run;

/** {@code sanko links} and {@code sanko match}, against a real Solr. */
class LinksTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String FOG =
      "Okoye, C. (2014). Measuring fog with fishing nets. Weather Instruments, 41, 212-229.";
  private static final String DEW =
      "Varga, P. (2016). Dew on slate roofs & <gutters>. Weather Instruments, 43, 5-19.";
  private static final String ABSENT =
      "Lind, M. (1999). A ${history} of {!rain} gauges. Port Notes, 4, 1-9.";
  private static final String ODD_ID = "=dew, \"2\"";

  private static final List<Map<String, Object>> PAPERS =
      List.of(
          paper("fog", "Okoye, Chidi", 2014, "Measuring fog with fishing nets"),
          paper(
              ODD_ID, "Varga, Pal", 2016, "Dew on slate roofs & <gutters>\u0002", FOG, FOG, ABSENT),
          paper("frost", "Okoye, Chidi", 2018, "Hoar frost on harbour cranes", FOG, DEW),
          paper("frost-copy", "Okoye, C.", 2018, "Hoar Frost on Harbour Cranes", FOG));

  @RegisterExtension static final HostSolr SOLR = new HostSolr();
  private static Core core;

  private static Map<String, Object> paper(
      String id, String author, int year, String title, String... references) {
    return Map.of(
        "id",
        id,
        "authors",
        List.of(author),
        "year",
        year,
        "title",
        title,
        "reference_list",
        List.of(references));
  }

  @BeforeAll
  static void start() throws IOException {
    core = SOLR.create("library", Path.of("solr-config/conf"));
  }

  @BeforeEach
  void index() throws IOException {
    core.add(PAPERS);
  }

  @Test
  void exportsCsv() {
    assertThat(succeed("links").replaceAll(",[01]\\.\\d+,", ",S,").lines())
        .containsExactly(
            "citing,cited,score,citing_year,cited_year,self_citation",
            "\"'=dew, \"\"2\"\"\",fog,S,2016,2014,false",
            "frost,fog,S,2018,2014,true",
            "frost,\"'=dew, \"\"2\"\"\",S,2018,2016,false",
            "frost-copy,fog,S,2018,2014,true");
  }

  @Test
  void exportsWellFormedGraphMl() throws Exception {
    byte[] xml = succeed("links", "--format=graphml").getBytes(UTF_8);
    Document graph =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml));
    assertThat(graph.getElementsByTagName("node").getLength()).isEqualTo(4);
    assertThat(graph.getElementsByTagName("edge").getLength()).isEqualTo(4);
    Element first = (Element) graph.getElementsByTagName("node").item(0);
    assertThat(first.getAttribute("id")).isEqualTo(ODD_ID);
    assertThat(first.getTextContent()).contains("roofs & <gutters>", "Varga, Pal");
  }

  @Test
  void exportsEveryReference() throws IOException {
    List<JsonNode> items =
        JSON.readerFor(JsonNode.class)
            .<JsonNode>readValues(succeed("links", "--format=csl"))
            .readAll();
    assertThat(items)
        .extracting(item -> item.path("id").asText())
        .hasSize(6)
        .doesNotHaveDuplicates();
    assertThat(items.get(0).at("/custom/target").asText()).isEqualTo("fog");
    assertThat(items.get(2).at("/custom/citing").asText()).isEqualTo(ODD_ID);
    assertThat(items.get(2).at("/custom/raw").asText()).isEqualTo(ABSENT);
    assertThat(items.get(2).path("custom").has("target")).isFalse();
  }

  @Test
  void aFilterHidesBothEnds() {
    assertThat(succeed("links", "--filter=-year:2016")).contains("frost,fog").doesNotContain("dew");
    assertThat(core.sanko("links", "--filter=").err()).contains("--filter is empty");
    assertThat(core.sanko("links", "--filter=year:[").status()).isOne();
  }

  @Test
  void storesCountsWithEachCitingWorkOnce() throws IOException {
    assertThat(core.sanko("links", "--update-counts").err()).contains("4 documents; 4 changed");
    assertThat(counts()).isEqualTo(Map.of("fog", 2, ODD_ID, 1, "frost", 0, "frost-copy", 0));
    assertThat(core.sanko("links", "--update-counts").err()).contains("0 changed");
    // An unstored field, which a rewritten document would have lost.
    assertThat(core.solr().count("ref_author:Okoye*")).isEqualTo(3);

    succeed("links", "--update-counts", "--filter=-year:2016");
    assertThat(counts()).isEqualTo(Map.of("fog", 1, ODD_ID, 0, "frost", 0, "frost-copy", 0));
  }

  @Test
  void refusesWhereSolrWouldRewriteDocuments() throws IOException {
    Run stored = core.sanko("links", "--update-counts", "--count-field=stored_i");
    assertThat(stored.status()).isOne();
    assertThat(core.sanko("links", "--count-field=other").err()).contains("needs --update-counts");
    assertThat(stored.err()).contains("stored_i is indexed; stored_i is stored");
    assertThat(SOLR.create("dspace").sanko("links", "--update-counts").err())
        .contains(
            "cited_by_count has no docValues",
            "_version_ is indexed",
            "copyField * to search_text");
  }

  @Test
  void stopsAtOnceWhereAProcessorAddsAFieldToEveryUpdate() throws IOException {
    Core stamped = SOLR.create("managed");
    stamped.sanko("install");
    stamped.add(List.of(Map.of("id", "a"), Map.of("id", "b")));

    Run run = stamped.sanko("links", "--update-counts");
    assertThat(run.status()).isOne();
    assertThat(run.err())
        .containsOnlyOnce("requireInPlace")
        .contains("adds a field to every update");
  }

  @Test
  void namesAMissingHandler() throws IOException {
    assertThat(SOLR.create("vufind").sanko("links").err()).contains("has no /citations handler");
  }

  @Test
  void matchesAlikeInSolrAndInACatalogue(@TempDir Path folder) throws IOException {
    String copied = "Okoye, C. (2018). Hoar frost on harbour cranes. Port Notes, 23, 7-11.";
    Path references =
        Files.writeString(
            folder.resolve("references.txt"), String.join("\r\n", FOG, "", ABSENT, copied));
    Path catalogue = folder.resolve("records.jsonl");
    JSON.writer()
        .withRootValueSeparator("\n")
        .writeValues(catalogue.toFile())
        .writeAll(PAPERS)
        .close();

    String answers = succeed("match", references.toString(), "--explain");
    assertThat(answers.lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("{\"target\":\"fog\",\"score\":0.8")
                    .contains("title: the same"),
            line -> assertThat(line).startsWith("{\"target\":null,\"score\":0.0"),
            line ->
                assertThat(line)
                    .contains("\"target\":\"frost\"", "\"duplicates\":[\"frost-copy\"]"));
    assertThat(
            HostSolr.run("match", references.toString(), "--explain", "--catalogue=" + catalogue)
                .out())
        .isEqualTo(answers);
    assertThat(succeed("match", references.toString(), "--filter=-id:fog"))
        .doesNotContain("\"fog\"");
    assertThat(HostSolr.run("match").err()).contains("either --catalogue RECORDS or --solr URL");
  }

  private static String succeed(String... arguments) {
    Run run = core.sanko(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  private static Map<String, Integer> counts() throws IOException {
    Map<String, Integer> counts = new HashMap<>();
    for (JsonNode document : core.solr().select(params("q", "*:*")).at("/response/docs")) {
      counts.put(document.path("id").asText(), document.path("cited_by_count").asInt(-1));
    }
    return counts;
  }
}
