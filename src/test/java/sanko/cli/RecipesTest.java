package sanko.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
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

  @RegisterExtension static final HostSolr SOLR = new HostSolr();

  @Test
  void dspace() throws IOException {
    Core core = SOLR.create("dspace");
    Function<Publication, Map<String, ?>> item =
        paper ->
            Map.of(
                "search.uniqueid",
                paper.id(),
                "read",
                paper.year() < 2012 ? "g0" : "g1",
                "fulltext",
                List.of("The licence of this item.", paper.text()),
                "dc.title",
                paper.title(),
                "a_spell",
                paper.authors(),
                "dc.contributor.author",
                paper.authors(),
                "dc.date.issued",
                paper.year() + "-06-01",
                "citation_keyword",
                paper.journal());
    List<JsonNode> before = install(core, "dspace", item);
    var copied = params("q", "*:*", "fl", "a_spell,fulltext_hl", "sort", "search.uniqueid asc");
    JsonNode copiedBefore = core.solr().select(copied).at("/response/docs");
    assertBackfillRefuses(
        core, "search_text, unless your application sends nothing in ignored_*", before);
    assertThat(core.sanko("backfill", "--accept-loss=search_text").err())
        .contains("Parsed 20 documents");
    assertLinkedAndUnchanged(core, before);
    JsonNode copiedAfter = core.solr().select(copied).at("/response/docs");
    for (String field : List.of("a_spell", "fulltext_hl")) {
      assertThat(copiedAfter.findValues(field).stream().flatMap(RecipesTest::values))
          .containsExactlyInAnyOrderElementsOf(
              copiedBefore.findValues(field).stream().flatMap(RecipesTest::values).toList());
    }

    core.add(List.of(Map.of("search.uniqueid", "moss", "reference", Map.of("set", "newword"))));
    assertThat(core.solr().count("newword")).isOne();
    String citers = "{!citations}search.uniqueid:fog-nets";
    assertThat(core.solr().count(citers)).isBetween(CITERS_OF_FOG_NETS, CITERS_OF_FOG_NETS + 2);
    assertThat(core.solr().count(params("q", citers, "fq", "read:g0"))).isEqualTo(4);
  }

  @Test
  void vufind() throws IOException {
    Core core = SOLR.create("vufind");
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
  void backfillKeepsAVufindRecordSearchable() throws IOException {
    Core core = SOLR.create("vufind");
    core.add(List.of(Map.of("id", "a", "format", "Book", "allfields", "lighthouse keepers")));
    core.paste("schema.xml", core.sanko("install", "--host=vufind").out());
    core.sanko("install", "--host=vufind");

    assertThat(core.sanko("backfill").err()).contains("would lose allfields", "Parsed 0");
    assertThat(core.solr().count("allfields:lighthouse")).isOne();
  }

  @Test
  void blacklight() throws IOException {
    Core core = SOLR.create("blacklight");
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
    assertBackfillRefuses(core, "all_text_timv, which is not stored", before);
    core.add(PAPERS.stream().map(work).toList());
    assertLinkedAndUnchanged(core, before);
    assertThat(core.solr().count("stamp_ssim:host")).as("the host's chain runs").isEqualTo(20);
  }

  @Test
  void islandora() throws IOException {
    Core core = SOLR.create("islandora");
    assertThat(core.sanko("doctor").out()).contains("ignores, and so silently drops: ref_author");
    Function<Publication, Map<String, ?>> node =
        paper ->
            Map.of(
                "id", paper.id(),
                "tm_X3b_en_field_edited_text", paper.text(),
                "tm_X3b_en_title", paper.title(),
                "sm_field_linked_agent_name", paper.authors(),
                "itm_edtf_year", paper.year());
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

  private static Stream<JsonNode> values(JsonNode field) {
    return StreamSupport.stream(field.spliterator(), false);
  }
}
