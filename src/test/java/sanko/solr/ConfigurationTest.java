package sanko.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.BDDAssertions.then;
import static org.assertj.core.api.BDDAssertions.thenThrownBy;
import static sanko.solr.Library.change;
import static sanko.solr.Library.with;
import static sanko.solr.Paper.CRABS;
import static sanko.solr.Paper.GULLS;
import static sanko.solr.Paper.KELP;
import static sanko.solr.Paper.SILT;
import static sanko.solr.Paper.TIDES;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.SchemaField;
import org.junit.Test;
import sanko.solr.update.Pipeline;

public class ConfigurationTest extends CoreTestCase {
  private static final String SOURCE = "<str name=\"sourceField\">text</str>";

  private static UnaryOperator<String> options(String... namesAndValues) {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      xml.append("<str name='%s'>%s</str>".formatted(namesAndValues[i], namesAndValues[i + 1]));
    }
    return config -> config.replaceAll("<str name=\"model\">.*", "").replace(SOURCE, xml);
  }

  private static Pipeline pipeline(String name) {
    try (SolrCore core = SOLR.getCoreContainer().getCore(name)) {
      return Pipeline.of(core);
    }
  }

  private static void create(String name, UnaryOperator<String> config, String file, byte[] bytes)
      throws Exception {
    Path conf = Library.configset(createTempDir(), schema -> schema, config);
    Files.write(conf.resolve(file), bytes);
    SOLR.newCollection(name).withConfigSet(conf.getParent().toString()).create();
  }

  @Test
  public void allFaultsAreReportedAtLoad() {
    var faulty =
        options(
            "sourceField",
            "body",
            "titel",
            "x",
            "refAuthorField",
            "doi",
            "refTypeField",
            "ref_corrections");

    thenThrownBy(() -> core("faulty", schema -> schema, faulty))
        .hasStackTraceContaining("unknown option \"titel\"")
        .hasStackTraceContaining("sourceField is \"body\", which is not in the schema")
        .hasStackTraceContaining("refAuthorField is \"doi\", which must be multiValued")
        .hasStackTraceContaining("which the schema ignores");
  }

  @Test
  public void aProcessorAfterTheDistributedOneIsRefused() {
    String distributed = "<processor class=\"solr.DistributedUpdateProcessorFactory\"/>";
    String chain = "default=\"true\">";

    thenThrownBy(
            () ->
                core(
                    "late",
                    schema -> schema,
                    config -> config.replace(distributed, "").replace(chain, chain + distributed)))
        .hasStackTraceContaining("must come before the distributed processor");
  }

  @Test
  public void aHostsOwnFieldsWorkAlsoUnstored() throws Exception {
    String unstored =
        "<dynamicField name='tm_*' type='text' multiValued='true' stored='false'/><uniqueKey>";
    Library host =
        core(
            "host",
            schema -> schema.replace("<uniqueKey>", unstored),
            options(
                "sourceField", "tm_body*",
                "titleField", "tm_title, title",
                "yearField", "issued_dt",
                "doiField", "identifiers_ss",
                "refTitleField", "tm_cited",
                "refVolumeField", ""));
    SolrInputDocument cited = with(TIDES.record(), "tm_title", TIDES.title());
    cited.removeField("title");
    cited.setField("issued_dt", Date.from(Instant.parse("2004-01-01T00:00:00Z")));
    cited.setField("identifiers_ss", List.of("hdl:1/2", "https://doi.org/10.5555/t"));
    SolrInputDocument citing =
        with(CRABS.record(), "tm_body_1", Paper.text(TIDES, KELP).lines().toList());
    citing.setField("tm_body_2", Paper.text(TIDES, SILT, GULLS));
    host.add(cited, citing);
    Map<?, ?> fields = (Map<?, ?>) host.view("about", "fields");
    host.add(change("crabs", "shelf_s", "set", "A"), change("tides", "volume", "set", "12"));

    then(host.ids("tm_body_1:shore")).as("Solr itself drops unstored text").isEmpty();
    then(host.ids("tm_cited:dredging")).containsExactly("crabs");
    then(host.document("crabs", "*")).containsEntry("ref_count", 4).doesNotContainKey("ref_volume");
    then(fields.get("titleField")).isEqualTo(List.of("tm_title", "title"));
    then(fields.get("sourceField")).isEqualTo(List.of("tm_body_1", "tm_body_2"));
    then(Library.json(host.document("tides", "[record]"))).contains(TIDES.title());
    then(host.edges()).containsExactly("crabs>tides");
    then(Library.json(host.view("graph", "documents", "q", "id:tides")))
        .contains(TIDES.title(), "2004", "\"10.5555/t\"");
  }

  @Test
  public void synonymsHoldInFacetsAndQueries() throws Exception {
    byte[] synonyms = "Seabird Research, Gull Studies\n".getBytes(UTF_8);
    create("synonyms", options("journalSynonyms", "journals.txt"), "journals.txt", synonyms);
    Library own = new Library(SOLR.getSolrClient("synonyms"), "synonyms");
    own.add(CRABS.listing(GULLS.apa().replace("Seabird Research", "Gull Studies")));

    then(own.ids("ref_journal:\"Seabird Research\"")).containsExactly("crabs");
    then(own.ids("{!cites journal='Seabird Research'}")).containsExactly("crabs");
  }

  @Test
  public void aModelIsLoadedOnceANodeAndADamagedOneIsNamed() throws Exception {
    byte[] model = Files.readAllBytes(Path.of("models/parser.sanko"));
    create("first", options("model", "own.sanko"), "own.sanko", model);
    create("second", options("model", "own.sanko"), "own.sanko", model);
    model[model.length / 2] ^= 1;

    then(pipeline("first").sanko())
        .isSameAs(pipeline("second").sanko())
        .isNotSameAs(pipeline("library").sanko());
    thenThrownBy(() -> create("damaged", options("model", "bad.sanko"), "bad.sanko", model))
        .hasStackTraceContaining("ReferenceProcessorFactory: bad.sanko");
  }

  @Test
  public void reloadsDuringIndexingLoseAndLeakNothing() throws Exception {
    // A leak would hold every generation of the core; the first one lives on in any case.
    SOLR.getCoreContainer().reload("library");
    WeakReference<Pipeline> old = new WeakReference<>(pipeline("library"));
    Thread reloader =
        new Thread(
            () -> {
              for (int i = 0; i < 3; i++) {
                SOLR.getCoreContainer().reload("library");
              }
            });
    reloader.start();
    int added = 0;
    while (reloader.isAlive() || added == 0) {
      library.solr().add("library", Paper.numbered(added++).citing(TIDES));
      reloader.join(20);
    }
    library.add(TIDES.record());

    then(library.ids("{!citations}id:tides")).hasSize(added);
    for (int tries = 0; old.get() != null && tries < 50; tries++) {
      System.gc();
      Thread.sleep(50);
    }
    then(old.get()).isNull();
  }

  @Test
  public void theConfigsetHoldsWhatAnInstallationLists() throws Exception {
    Installation installation = new Installation(Map.of());
    try (SolrCore core = SOLR.getCoreContainer().getCore("library")) {
      for (Map<String, Object> wanted : installation.fields()) {
        SchemaField field = core.getLatestSchema().getField((String) wanted.get("name"));
        then(wanted)
            .containsEntry("indexed", field.indexed())
            .containsEntry("stored", field.stored())
            .containsEntry("docValues", field.hasDocValues())
            .containsEntry("multiValued", field.multiValued());
      }
      String config = Files.readString(Path.of("solr-config/conf/solrconfig.xml"));
      installation.components().values().stream()
          .flatMap(List::stream)
          .forEach(component -> then(config).contains((String) component.get("class")));
    }
  }
}
