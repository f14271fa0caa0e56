package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.HostSolr.Core;
import sanko.cli.HostSolr.Run;
import sanko.crf.Crf;
import sanko.crf.Weights;
import sanko.find.FinderModel;
import sanko.find.ListLines;
import sanko.find.Papers;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;
import sanko.production.InventedPapers;

/** Install, undo, doctor and backfill on a managed schema. */
class InstallTest {
  private static final InventedPapers PAPERS = new InventedPapers(5);

  @RegisterExtension static final HostSolr SOLR = new HostSolr();
  private Core core;

  @BeforeEach
  void createCore() throws IOException {
    core = SOLR.create("managed");
  }

  @Test
  void installsOnceAndUndoesExactly() throws IOException {
    List<JsonNode> before = setup();
    assertThat(core.sanko("doctor").out()).contains("not configured", "copyField * to everything");
    assertThat(core.sanko("install", "--dry-run").out()).contains("add-field: ref_author");
    assertThat(setup()).isEqualTo(before);

    succeed("install");
    assertThat(succeed("install").err()).contains("already installed");
    assertThat(succeed("doctor").out()).contains("Nothing is wrong.");

    succeed("install", "--undo");
    assertThat(setup()).isEqualTo(before);
  }

  @Test
  void documentsStayUpdatableAfterAnUndo() throws IOException {
    succeed("install");
    core.add(List.of(PAPERS.paper(0, 0), PAPERS.paper(1, 0)));
    assertThat(core.solr().count("+ref_status:ok +stamp:host")).isEqualTo(2);

    succeed("install", "--undo");
    assertThat(setup().toString()).doesNotContain("sanko.solr");
    core.add(List.of(Map.of("id", "paper0", "shelf", Map.of("set", "north"))));
    assertThat(core.solr().count("north")).isOne();

    succeed("install");
    assertThat(succeed("backfill").err()).contains("Parsed 1 documents");
    assertThat(core.solr().count("ref_count:20")).isEqualTo(2);
  }

  @Test
  void thePrintedXmlInstallsToo() throws IOException {
    String[] files = succeed("install", "--xml").out().split("<!-- Sanko: for .* -->", -1);
    core.paste("managed-schema.xml", files[1]);
    core.paste("solrconfig.xml", files[2]);
    assertThat(succeed("doctor").out()).contains("Nothing is wrong.");
    succeed("index", "examples/library/japanese.jsonl");
    assertThat(core.solr().count("ref_status:ok")).isEqualTo(8);
  }

  @Test
  void refusesBeforeItChangesAnything() throws IOException {
    core.add(List.of(Map.of("id", "own", "ref_type", "loan")));
    List<JsonNode> before = setup();
    Run run = core.sanko("install", "--set", "sorceField=body");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("\"sorceField\"", "--set refTypeField=");
    assertThat(setup()).isEqualTo(before);
  }

  @Test
  void takesBackAConfigurationThatDoesNotLoad() throws IOException {
    Run run = core.sanko("install", "--set", "model=absent.sanko");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("absent.sanko");
    core.solr().get("../admin/cores", params("action", "RELOAD", "core", core.name()));
    succeed("install");
  }

  @Test
  void backfillLeavesAloneWhatWouldLoseAField() throws IOException {
    core.add(List.of(PAPERS.paper(0, 0), Map.of("id", "noted", "notes", "unstored")));
    Object family = Map.of("id", "parent", "_childDocuments_", List.of(Map.of("id", "child")));
    core.solr().post("update", params("commit", "true"), List.of(family));
    succeed("install");
    assertThat(succeed("doctor").out()).contains("have not been through the processor");

    Run run = core.sanko("backfill");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("1 documents that would lose notes", "2 nested", "Parsed 1 ");
    assertThat(core.solr().count("notes:unstored id:child ref_status:ok")).isEqualTo(3);
    assertThat(core.sanko("backfill").err()).contains("Parsed 0 ");
    assertThat(core.sanko("backfill", "--accept-loss=notes").err()).contains("Parsed 1 ");
  }

  @Test
  void aNewModelIsNoticedAndAppliedInSteps() throws IOException {
    succeed("install");
    core.add(List.of(PAPERS.paper(0, 0), PAPERS.paper(1, 0), PAPERS.paper(2, 0)));
    ModelFile other = ModelFile.shipped("parser").with("note", new ModelWriter().string("other"));
    Files.write(core.conf().resolve("other.sanko"), other.toByteArray());
    succeed("install", "--set", "model=other.sanko");
    assertThat(succeed("doctor").out()).contains("3 documents were parsed by another model");

    assertThat(succeed("backfill", "--query=id:paper1").err()).contains("Parsed 1 ");
    assertThat(succeed("backfill", "--dry-run").err()).contains("Would parse 2 ");
    assertThat(succeed("backfill").err()).contains("Parsed 2 ");
    assertThat(succeed("doctor").out()).contains("3 documents: 3 ok", "Nothing is wrong.");
  }

  @Test
  void aFinderOfOnesOwnTakesThePlaceOfTheShippedOne() throws IOException {
    FinderModel shipped = FinderModel.read(ModelFile.shipped("finder"));
    Crf allBody = new Weights(Map.of(), new float[4][4], new float[] {9, 0, 0, 0}).compile();
    new FinderModel(new ListLines(shipped.lines().look(), allBody), shipped.splitter())
        .toFile()
        .write(core.conf().resolve("blind.sanko"));
    succeed("install");
    core.add(List.of(Map.of("id", "paper", "text", Papers.paper())));

    succeed("install", "--set", "finderModel=blind.sanko");
    assertThat(core.solr().count("ref_status:ok")).isOne();
    succeed("backfill");

    assertThat(core.solr().count("ref_status:none")).isOne();
    assertThat(core.sanko("install", "--set", "model=blind.sanko").err()).contains("blind.sanko");
  }

  @Test
  void labellingFindsTheReferencesUnderRenamedFields(@TempDir Path labels) throws IOException {
    succeed("install", "--set", "refCountField=cites_n");
    core.add(List.of(PAPERS.paper(0, 0)));
    InputStream keyboard = System.in;
    System.setIn(InputStream.nullInputStream());
    try {
      succeed("label", "--dir=" + labels);
    } finally {
      System.setIn(keyboard);
    }
    assertThat(labels.resolve("batch.txt")).content(UTF_8).contains("Journal of Island Studies");
  }

  @Test
  void doctorSeesTextThatWasCutShort() throws IOException {
    succeed("install");
    core.add(List.of(Map.of("id", "cut", "text", "It was a long wet night. ".repeat(4000))));
    Run doctor = core.sanko("doctor");
    assertThat(doctor.out()).contains("cut at 100000 characters");
    assertThat(doctor.status()).isOne();
  }

  private Run succeed(String... arguments) {
    Run run = core.sanko(arguments);
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run;
  }

  private List<JsonNode> setup() throws IOException {
    JsonNode overlay = core.solr().get("config/overlay", params());
    return List.of(
        core.solr().get("schema", params()).path("schema"),
        overlay.findPath("class"),
        overlay.findPath("path"));
  }
}
