package sanko.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.HostSolr.Core;
import sanko.cli.HostSolr.Run;
import sanko.document.Publication;
import sanko.io.Inputs;

/** Follows docs/recipes.md on a live core of each host. */
class RecipesTest {
  private static final List<Publication> PAPERS =
      Inputs.of(List.of(Path.of("examples/library/english.jsonl"))).readAll();
  private static final String[] SEARCHES = {"marlowe", "fog nets", "2003", "journal article", "ok"};

  /** Two more cite it with no title, which needs the volume and page that some hosts lack. */
  private static final long CITERS_OF_FOG_NETS = 9;

  @TempDir static Path home;
  private static HostSolr solr;

  @BeforeAll
  static void start() throws IOException {
    solr = new HostSolr(home);
  }

  @AfterAll
  static void stop() {
    solr.close();
  }

  @Test
  void dspace() throws IOException {
    Core core = solr.create("dspace");
    Function<Publication, Map<String, ?>> item =
        paper ->
            Map.of(
                "search.uniqueid", paper.id(),
                "read", paper.year() < 2012 ? "g0" : "g1",
                "fulltext", List.of("The licence of this item.", paper.text()),
                "dc.title", paper.title(),
                "dc.contributor.author", paper.authors(),
                "dc.date.issued", paper.year() + "-06-01",
                "citation_keyword", paper.journal());
    List<JsonNode> before = install(core, "dspace", item);
    assertThat(core.sanko("backfill").err()).contains("Parsed 20 documents");
    assertLinkedAndUnchanged(core, before);

    core.add(List.of(Map.of("search.uniqueid", "moss", "reference", Map.of("set", "newword"))));
    assertThat(core.solr().count("newword")).isOne();
    String citers = "{!citations}search.uniqueid:fog-nets";
    assertThat(core.solr().count(citers)).isBetween(CITERS_OF_FOG_NETS, CITERS_OF_FOG_NETS + 2);
    assertThat(core.solr().count(params("q", citers, "fq", "read:g0"))).isEqualTo(4);
  }

  @Test
  void vufind() throws IOException {
    Core core = solr.create("vufind");
    Function<Publication, Map<String, ?>> record =
        paper ->
            Map.of(
                "id", paper.id(),
                "fulltext", paper.text().replaceAll("\\s+", " "),
                "title", paper.title(),
                "author", paper.authors(),
                "publishDate", paper.year(),
                "container_title", paper.journal(),
                "container_volume", paper.volume(),
                "container_start_page", paper.pages().split("-", 2)[0]);
    List<JsonNode> before = install(core, "vufind", record);
    assertBackfillRefuses(core, "fulltext", before);
    core.add(PAPERS.stream().map(record).toList());
    assertLinkedAndUnchanged(core, before);
  }

  @Test
  void blacklight() throws IOException {
    Core core = solr.create("blacklight");
    Function<Publication, Map<String, ?>> work =
        paper ->
            Map.of(
                "id", paper.id(),
                "all_text_timv", List.of(paper.text()),
                "title_tesim", paper.title(),
                "creator_tesim", paper.authors(),
                "date_created_tesim", paper.year(),
                "source_tesim", paper.journal());
    List<JsonNode> before = install(core, "blacklight", work);
    assertBackfillRefuses(core, "all_text_timv", before);
    core.add(PAPERS.stream().map(work).toList());
    assertLinkedAndUnchanged(core, before);
    assertThat(core.solr().count("stamp_ssim:host")).as("the host's chain runs").isEqualTo(20);
  }

  @Test
  void islandora() throws IOException {
    Core core = solr.create("islandora");
    assertThat(core.sanko("doctor").out()).contains("ignores, and so silently drops: ref_author");
    Function<Publication, Map<String, ?>> node =
        paper ->
            Map.of(
                "id", paper.id(),
                "tm_text", paper.text(),
                "tm_title", paper.title(),
                "sm_field_linked_agent_name", paper.authors(),
                "sm_field_edtf_date_issued", paper.year());
    List<JsonNode> before = install(core, "islandora", node);
    assertThat(core.sanko("backfill").err()).contains("Parsed 20 documents");
    assertLinkedAndUnchanged(core, before);
    assertThat(core.sanko("doctor").out()).contains("Nothing is wrong.");
  }

  /** Fills the core, installs Sanko, and returns what the host's searches gave before. */
  private static List<JsonNode> install(
      Core core, String host, Function<Publication, Map<String, ?>> document) throws IOException {
    core.add(PAPERS.stream().map(document).toList());
    List<JsonNode> before = core.search(SEARCHES);
    assertThat(before.get(0)).isNotEmpty();

    Run first = core.sanko("install", "--host", host);
    assertThat(first.err()).contains("run this command again");
    core.paste("schema.xml", first.out());
    Run second = core.sanko("install", "--host", host);
    assertThat(second.status()).as(second.err()).isZero();
    return before;
  }

  private static void assertBackfillRefuses(Core core, String field, List<JsonNode> before)
      throws IOException {
    Run backfill = core.sanko("backfill");
    assertThat(backfill.status()).isOne();
    assertThat(backfill.err()).contains("20 documents that would lose " + field, "Parsed 0");
    assertThat(core.search(SEARCHES)).isEqualTo(before);
  }

  private static void assertLinkedAndUnchanged(Core core, List<JsonNode> before)
      throws IOException {
    // Scores count replaced documents until a merge drops them.
    core.solr().post("update", params(), Map.of("optimize", Map.of()));
    assertThat(core.search(SEARCHES)).isEqualTo(before);
    assertThat(core.solr().count("{!citations}" + core.solr().uniqueKey() + ":fog-nets"))
        .isBetween(CITERS_OF_FOG_NETS, CITERS_OF_FOG_NETS + 2);
    assertThat(core.sanko("doctor").status()).isZero();
  }
}
