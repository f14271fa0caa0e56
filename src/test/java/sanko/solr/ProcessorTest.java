package sanko.solr;

import static org.assertj.core.api.BDDAssertions.then;
import static org.assertj.core.api.BDDAssertions.thenThrownBy;
import static sanko.solr.Library.change;
import static sanko.solr.Library.with;
import static sanko.solr.Paper.CRABS;
import static sanko.solr.Paper.GULLS;
import static sanko.solr.Paper.KELP;
import static sanko.solr.Paper.SILT;
import static sanko.solr.Paper.TIDES;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.client.solrj.response.FacetField;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.junit.Test;

public class ProcessorTest extends CoreTestCase {

  private static SolrInputDocument article(Paper paper, Paper... cited) {
    return with(paper.record(), "text", Paper.text(cited));
  }

  private static Map<String, Long> facet(String field) throws Exception {
    return library
        .get("/select", "q", "*:*", "facet", "true", "facet.field", field, "facet.mincount", "1")
        .getFacetField(field)
        .getValues()
        .stream()
        .collect(Collectors.toMap(FacetField.Count::getName, FacetField.Count::getCount));
  }

  @Test
  public void textBecomesFacets() throws Exception {
    library.add(article(CRABS, TIDES, SILT, KELP), article(GULLS, TIDES, KELP));

    then(facet("ref_year")).isEqualTo(Map.of("2004", 2L, "2008", 2L, "2015", 1L));
    then(facet("ref_journal")).isEqualTo(Map.of("J Coast Phys", 2L, "Mar Bot Lett", 2L));
    then(facet("ref_author")).hasSize(2).allSatisfy((name, n) -> then(n).isEqualTo(2));
    then(facet("ref_type")).isEqualTo(Map.of("journal article", 2L));
    then(library.ids("ref_title:dredging")).containsExactly("crabs");
    then(library.document("crabs", "*"))
        .containsEntry("ref_count", 3)
        .containsEntry("ref_status", "ok")
        .containsEntry("ref_data", "3 references")
        .containsEntry("ref_model", library.view("about", "model"));
    then(library.custom("gulls", "raw")).containsExactly("[1] " + TIDES.apa(), "[2] " + KELP.apa());
  }

  @Test
  public void unreadableTextIsIndexedWithItsReason() throws Exception {
    library.add(
        new SolrInputDocument("id", "absent"),
        new SolrInputDocument("id", "blank", "text", " \n"),
        new SolrInputDocument("id", "bytes", "text", "\0\1\2\3ab".repeat(500)),
        new SolrInputDocument("id", "prose", "text", "Nothing is cited in this short note."));

    then(library.ids("ref_status:empty")).containsExactly("absent", "blank");
    then(library.ids("ref_status:binary")).containsExactly("bytes");
    then(library.ids("ref_status:none")).containsExactly("prose");
    then(library.ids("ref_count:0")).hasSize(4);
  }

  @Test
  public void hugeAndOddReferencesKeepTheirText() throws Exception {
    String[] odd = {"Hale, R. (2004). " + "語".repeat(40_000), "{!lucene}*:* ${q} \"(", "?"};
    library.add(CRABS.listing(odd));

    then(library.custom("crabs", "raw")).containsExactly((Object[]) odd);
  }

  @Test
  public void pastTheLimitTheFirstReferencesAreKept() throws Exception {
    SolrInputDocument document = CRABS.record();
    for (int i = 0; i <= 50_000; i++) {
      document.addField("reference_list", "?");
    }
    library.add(document);

    then(library.document("crabs", "ref_count,ref_status"))
        .containsEntry("ref_count", 50_000)
        .containsEntry("ref_status", "too_many");
  }

  @Test
  public void japaneseWordsAreFoundAnywhere() throws Exception {
    library.add(
        new SolrInputDocument("id", "a", "text", "参考文献をデータベースに登録する。 Müller wrote it"),
        new SolrInputDocument("id", "b", "text", "文を参考に献立を考える。"));

    for (String word : List.of("文献", "ベース", "ﾃﾞｰﾀ", "録", "muller", "登録 AND wrote", "it müller")) {
      then(library.ids(word)).as(word).containsExactly("a");
    }
  }

  @Test
  public void addingAgainReplacesTheReferences() throws Exception {
    library.add(article(CRABS, TIDES, KELP));
    SolrInputDocument fetched = new SolrInputDocument();
    library.document("crabs", "*").forEach(fetched::setField);
    library.add(with(fetched, "text", Paper.text(GULLS, SILT)));

    then(facet("ref_year")).containsOnlyKeys("2011", "2015");
  }

  @Test
  public void atomicUpdatesKeepRefreshAndClear() throws Exception {
    library.add(article(CRABS, TIDES, KELP), TIDES.record(), GULLS.record());
    Map<String, Object> before = library.document("crabs", "ref_*,[references]");

    library.add(change("crabs", "shelf_s", "set", "A4"), change("tides", "shelf_s", "set", "B1"));
    then(Library.json(library.document("crabs", "ref_*,[references]")))
        .isEqualTo(Library.json(before));
    then(library.edges()).containsExactly("crabs>tides");

    library.add(change("crabs", "text", "set", Paper.text(GULLS, SILT)));
    then(library.edges()).containsExactly("crabs>gulls");
    then(facet("ref_year")).containsOnlyKeys("2011", "2015");

    library.add(change("crabs", "text", "set", null));
    then(library.edges()).isEmpty();
    then(facet("ref_year")).isEmpty();
    then(library.document("crabs", "*")).containsEntry("ref_status", "empty");
  }

  @Test
  public void atomicUpdatesOfMetadataMoveLinksBeforeAnyCommit() throws Exception {
    library.add(CRABS.citing(TIDES), new SolrInputDocument("id", "tides", "title", "Untitled"));
    for (String field : List.of("title", "authors", "year", "journal", "volume", "pages")) {
      Object value = TIDES.record().getFieldValue(field);
      library.solr().add(library.name(), change("tides", field, "set", value));
    }
    library.commit();

    then(library.edges()).containsExactly("crabs>tides");
  }

  @Test
  public void simultaneousAtomicUpdatesAreAllRead() throws Exception {
    library.add(CRABS.record());
    ExecutorService writers = Executors.newFixedThreadPool(4);
    List<Future<?>> updates = new ArrayList<>();
    for (int n = 0; n < 40; n++) {
      SolrInputDocument update = change("crabs", "reference_list", "add", Paper.numbered(n).apa());
      updates.add(writers.submit(() -> library.solr().add(library.name(), update)));
    }
    writers.shutdown();
    for (Future<?> update : updates) {
      update.get();
    }
    library.commit();

    then(library.document("crabs", "ref_count")).containsEntry("ref_count", 40);
  }

  @Test
  public void countsAreUpdatedInPlace() throws Exception {
    library.add(article(CRABS, TIDES, KELP), TIDES.record());
    UpdateRequest update = new UpdateRequest().add(change("crabs", "cited_by_count", "set", 4));
    update.setParam("update.partial.requireInPlace", "true");
    update.process(library.solr(), library.name());
    library.add(change("crabs", "year", "inc", 1));

    then(library.document("crabs", "*"))
        .containsEntry("cited_by_count", 4)
        .containsEntry("year", 2019)
        .containsEntry("ref_count", 2);
    then(library.edges()).containsExactly("crabs>tides");
  }

  @Test
  public void realTimeGetAndVersionsWork() throws Exception {
    library.add(TIDES.record());
    library.solr().add(library.name(), CRABS.citing(TIDES));
    Map<String, Object> logged = library.solr().getById(library.name(), "crabs");
    SolrDocument linked =
        library.get("/get", "ids", "crabs", "fl", "[references]").getResults().get(0);

    then(logged).containsEntry("ref_status", "ok");
    then(Library.customs(linked.get("[references]"), "target")).containsExactly("tides");
    long version = (long) logged.get("_version_");
    library.add(with(change("crabs", "title", "set", "New"), "_version_", version));
    thenThrownBy(
            () -> library.add(with(change("crabs", "title", "set", "Old"), "_version_", version)))
        .hasMessageContaining("version conflict");
  }

  @Test
  public void childDocumentsKeepWorking() throws Exception {
    SolrInputDocument note = new SolrInputDocument("id", "note", "kind_s", "note");
    library.add(
        TIDES.record(),
        KELP.record(),
        with(CRABS.record(), "parts", List.of(GULLS.citing(TIDES), note)));
    library.add(change("crabs", "parts", "add", SILT.citing(KELP)));
    library.add(with(change("gulls", "reference_list", "add", KELP.apa()), "_root_", "crabs"));

    then(library.ids("*:*")).hasSize(6);
    then(library.edges()).containsExactly("gulls>kelp", "gulls>tides", "silt>kelp");
    then(library.document("note", "*").keySet()).noneMatch(f -> f.startsWith("ref_"));
  }

  @Test
  public void metricsCountWhatWasParsed() throws Exception {
    long[] before = {metric("documents"), metric("references"), metric("failures")};
    library.add(
        CRABS.citing(TIDES, KELP), new SolrInputDocument("id", "b", "text", "\0".repeat(99)));
    library.add(change("crabs", "title", "set", "Not parsed again"));

    then(metric("documents") - before[0]).isEqualTo(2);
    then(metric("references") - before[1]).isEqualTo(2);
    then(metric("failures") - before[2]).isEqualTo(1);
    then(metric("totalTime")).isPositive();
  }

  private static long metric(String name) {
    try (SolrCore core = SOLR.getCoreContainer().getCore("library")) {
      return core.getSolrMetricsContext()
          .getMetricRegistry()
          .getCounters()
          .get("UPDATE.sanko." + name)
          .getCount();
    }
  }
}
