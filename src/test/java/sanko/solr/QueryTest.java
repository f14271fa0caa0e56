package sanko.solr;

import static org.assertj.core.api.BDDAssertions.then;
import static org.assertj.core.api.BDDAssertions.thenThrownBy;
import static sanko.solr.Library.change;
import static sanko.solr.Library.column;
import static sanko.solr.Library.with;
import static sanko.solr.Paper.CRABS;
import static sanko.solr.Paper.GULLS;
import static sanko.solr.Paper.KELP;
import static sanko.solr.Paper.SILT;
import static sanko.solr.Paper.TIDES;

import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.junit.Before;
import org.junit.Test;

public class QueryTest extends CoreTestCase {
  private static final String OPEN = "-access_s:closed";

  @Before
  public void fill() throws Exception {
    library.add(
        TIDES.record(),
        with(KELP.citing(TIDES), "access_s", "closed"),
        GULLS.citing(TIDES, KELP),
        SILT.citing(TIDES, GULLS),
        CRABS.citing(KELP, SILT));
  }

  @Test
  public void citesMatchesWithinOneReference() throws Exception {
    then(library.ids("{!cites author=Hale year=2004}")).containsExactly("gulls", "kelp", "silt");
    then(library.ids("{!cites author=Hale year=2008}")).isEmpty();
    then(library.ids("{!cites author='Hale, R.' year=2010-}")).containsExactly("crabs");
    then(library.ids("{!cites author='R. Hale' volume=23}")).containsExactly("crabs");
    then(library.ids("{!cites author='Hale, T.'}")).isEmpty();
    then(library.ids("{!cites author=MULLER year='[2005 TO 2008]'}"))
        .containsExactly("crabs", "gulls");
    then(library.ids("{!cites author=Ｈａｌｅ year=２００３～２００４}"))
        .containsExactly("gulls", "kelp", "silt");
    then(library.ids("{!cites year=-2004}")).containsExactly("gulls", "kelp", "silt");
    then(library.ids("{!cites title='the gulls, urban gulls'}")).containsExactly("silt");
    then(library.ids("{!cites title='tidal gulls'}")).isEmpty();
    then(library.ids("{!cites journal='SEABIRD RESEARCH' author=$a}", "a", ""))
        .containsExactly("silt");
  }

  @Test
  public void conditionsPickTheReferencesThatMatched() throws Exception {
    String fields = "r:[references author=$a year=$y]";
    Object items = library.document("crabs", fields, "a", "Hale, R.").get("r");

    then(column(items, "id")).containsExactly("2");
    then(Library.customs(items, "target")).containsExactly("silt");
  }

  @Test
  public void citesReadsJapaneseParticlesAndDois() throws Exception {
    library.add(
        Paper.numbered(1).listing("浜田太郎, 磯野花子: 干潟における貝類の分布, 沿岸研究, Vol.12, No.3, pp.45-52 (2009)."),
        Paper.numbered(2)
            .listing(
                "van der Meer, J. (1999). Dunes in motion. Sand, 3, 1-9. https://doi.org/10.5555/Dune.3"));

    for (String query : List.of("author=浜田", "author='磯野 花子'", "title=貝類 year=2009")) {
      then(library.ids("{!cites " + query + "}")).as(query).containsExactly("p1");
    }
    for (String query : List.of("author=Meer", "author='van der Meer'", "doi=10.5555/DUNE.3")) {
      then(library.ids("{!cites " + query + "}")).as(query).containsExactly("p2");
    }
  }

  @Test
  public void linksAreFollowedBothWaysAndNest() throws Exception {
    then(library.ids("{!citations}id:tides")).containsExactly("gulls", "kelp", "silt");
    then(library.ids("{!citations self=false}id:tides")).containsExactly("gulls", "kelp");
    then(library.ids("{!references}id:(crabs silt)"))
        .containsExactly("gulls", "kelp", "silt", "tides");
    then(library.ids("{!references}{!citations}id:gulls")).containsExactly("gulls", "tides");
    then(library.ids("{!citations}{!cites author=Okafor}")).containsExactly("crabs");
    then(library.ids("year:[2011 TO *] AND {!citations v=id:tides}"))
        .containsExactly("gulls", "silt");
    then(library.ids("*:*", "fq", "{!citations}id:tides", "fq", "{!citations}id:kelp"))
        .containsExactly("gulls");
    then(library.ids("*:*", "fq", "-{!citations v=*:*}")).containsExactly("tides");
    then(library.custom("crabs", "target")).containsExactly("kelp", "silt");
    then(library.counts("tides")).containsExactly(3, 2);
  }

  @Test
  public void highlightingAndAdminPagesKeepWorking() throws Exception {
    for (String clause :
        List.of(
            "{!cites author=Hale year=2004}", "{!cites year=2008}", "{!references v=id:silt}")) {
      String query = "title:radio AND " + clause;
      then(library
              .get(
                  "/select",
                  "q",
                  query,
                  "hl",
                  "true",
                  "hl.weightMatches",
                  "false",
                  "hl.fl",
                  "title")
              .getHighlighting())
          .containsOnlyKeys("gulls")
          .extractingByKey("gulls")
          .asString()
          .contains("<em>radio</em>");
    }
    then(Library.json(library.get("/admin/luke", "fl", "ref_data").getResponse().get("fields")))
        .contains("topTerms");
    then(library.document("gulls", "ref_data")).containsEntry("ref_data", "2 references");
  }

  @Test
  public void linksFollowDeletesAndAdds() throws Exception {
    library.delete("tides");
    then(library.custom("gulls", "target")).containsExactly(null, "kelp");
    library.add(TIDES.withId("again").record());
    then(library.custom("gulls", "target")).containsExactly("again", "kelp");
  }

  @Test
  public void filtersHideBothEnds() throws Exception {
    for (String filter :
        List.of(
            OPEN,
            "{!tag=access cache=false}" + OPEN,
            "{!bool filter=*:* must_not=access_s:closed}")) {
      then(library.custom("crabs", "target", "fq", filter)).containsExactly(null, "silt");
      then(library.ids("{!references}id:kelp", "fq", filter)).isEmpty();
      then(library.ids("{!citations}id:kelp", "fq", filter)).isEmpty();
      then(library.counts("tides", "fq", filter)).containsExactly(2, 1);
      then(library.edges("fq", filter)).hasSize(4).noneMatch(edge -> edge.contains("kelp"));
    }
    then(library.ids("*:*", "fq", OPEN + " +{!references v=id:kelp}")).isEmpty();
    then(library.ids("{!references}{!citations}id:tides", "fq", "id:(tides crabs)")).isEmpty();
    then(library.ids("{!references}id:kelp", "json.filter", "'" + OPEN + "'")).isEmpty();
    then(column(library.view("related", "coCited", "id", "tides", "fq", OPEN), "id"))
        .containsExactly("gulls");
    thenThrownBy(() -> library.view("related", "coCited", "id", "kelp", "fq", OPEN))
        .hasMessageContaining("no work");
    thenThrownBy(() -> library.edges("json.filter", OPEN))
        .hasMessageContaining("give filters as fq");
  }

  @Test
  public void aResultsFilterNarrowsOnlyTheList() throws Exception {
    then(library.ids("{!citations}id:tides", "fq", "year:2011")).isEmpty();
    then(library.ids("{!citations}id:tides", "fq", "{!tag=y,results}year:2011"))
        .containsExactly("gulls");
    then(library.counts("tides", "fq", "{!tag=results}year:2004")).containsExactly(3, 2);
  }

  @Test
  public void theFiltersOfSelectHoldEverywhere() throws Exception {
    String appends = "<lst name=\"appends\"><str name=\"fq\">" + OPEN + "</str></lst>";
    Library guarded =
        core(
            "guarded",
            schema -> schema,
            config ->
                config.replace("<lst name=\"defaults\">", appends + "<lst name=\"defaults\">"));
    guarded.add(
        TIDES.record(), with(KELP.record(), "access_s", "closed"), GULLS.citing(TIDES, KELP));

    then(guarded.edges()).containsExactly("gulls>tides");
    then(Library.json(guarded.get("/get", "ids", "gulls", "fl", "[references]").getResults()))
        .contains("\"tides\"")
        .doesNotContain("\"kelp\"");
  }

  @Test
  public void repeatsAndDuplicatesCountOnce() throws Exception {
    library.add(
        GULLS.withId("gulls2").listing(TIDES.apa(), TIDES.vancouver(), GULLS.apa()),
        with(TIDES.withId("tides2").record(), "title", TIDES.title().replace("harbour", "harbor")));

    then(library.ids("{!citations}id:tides2")).containsExactly("gulls", "gulls2", "kelp", "silt");
    then(library.counts("tides")).containsExactly(3, 2);
    then(library.counts("tides2")).containsExactly(3, 2);
    then(library.counts("gulls2")).containsExactly(1, 1);
    then(library.custom("gulls2", "targets"))
        .containsExactly(List.of("tides", "tides2"), List.of("tides", "tides2"), null);
    then(column(library.view("graph", "documents", "q", "id:gulls*"), "work"))
        .containsExactly("gulls", "gulls");
    then(column(library.view("counts", "documents", "q", "id:tides*"), "count"))
        .containsExactly(3, 3);
  }

  @Test
  public void correctionsOverrideAndSurviveUpdates() throws Exception {
    List<String> corrections =
        List.of(
            "{\"match\": \"kelp GROWTH\", \"target\": null}",
            "{\"match\": \"Personal letter\", \"target\": \"kelp\"}",
            "{\"match\": \"silt transport\", \"item\": {\"volume\": \"99\", \"page\": null}}");
    library.add(
        with(
            CRABS.listing(KELP.apa(), "Personal letter, undated.", SILT.apa()),
            "ref_corrections",
            corrections));
    library.add(
        change("crabs", "shelf_s", "set", "A"), change("crabs", "ref_status", "set", "reparse"));

    then(library.custom("crabs", "target").subList(0, 2)).containsExactly(null, "kelp");
    then(library.ids("{!citations}id:kelp")).containsExactly("crabs", "gulls");
    then(library.ids("{!cites author=Hale volume=99}")).containsExactly("crabs");
    then(Library.json(library.document("crabs", "*,[references]", "fq", OPEN)))
        .doesNotContain("\"kelp\"");

    library.add(change("crabs", "ref_corrections", "remove", corrections.subList(0, 2)));
    then(library.custom("crabs", "target").subList(0, 2)).containsExactly("kelp", null);
    then(library.custom("crabs", "corrected")).containsExactly(null, null, true);
  }

  @Test
  public void badCorrectionsAreNamed() throws Exception {
    thenThrownBy(() -> library.add(change("crabs", "ref_corrections", "add", "{\"target\": 1}")))
        .hasMessageContainingAll("document crabs", "needs \"match\"");
    var unmatched =
        change("crabs", "ref_corrections", "add", "{\"match\": \"x y z\", \"target\": null}");
    then(Library.json(
            library
                .solr()
                .add(library.name(), unmatched)
                .getResponse()
                .get("unmatchedCorrections")))
        .contains("crabs", "x y z");
  }

  @Test
  public void filesLinkTheirWorks() throws Exception {
    Paper book = Paper.numbered(3);
    library.add(
        book.record(),
        new SolrInputDocument("id", "f1", "parent", "p3", "reference_list", CRABS.apa()),
        new SolrInputDocument("id", "f2", "parent", "p3", "reference_list", CRABS.apa()),
        new SolrInputDocument(
            "id", "f3", "parent", "p3", "reference_list", SILT.apa(), "access_s", "closed"),
        new SolrInputDocument("id", "orphan", "parent", "gone", "reference_list", CRABS.apa()));

    then(library.ids("{!citations}id:crabs")).containsExactly("p3");
    then(library.counts("crabs")).containsExactly(1, 1);
    then(library.ids("{!references}id:p3")).containsExactly("crabs", "silt");
    then(library.ids("{!references}id:f3")).containsExactly("silt");
    then(library.custom("p3", "target", "fq", OPEN)).containsExactly("crabs", "crabs");
    then(library.counts("crabs", "fq", "-id:p3")).containsExactly(0, 0);
    then(library.edges()).contains("p3>crabs", "p3>silt").noneMatch(edge -> edge.startsWith("f"));
  }

  @Test
  public void relatedWorksShareReferencesOrCiters() throws Exception {
    Object sharers = library.view("related", "sharedReferences", "id", "gulls");
    library.add(Paper.numbered(1).citing(TIDES, KELP, CRABS));
    Object coCited = library.view("related", "coCited", "id", "tides");

    then(column(sharers, "id")).containsExactly("crabs", "kelp", "silt");
    then(column(library.view("related", "sharedReferences", "id", "gulls", "rows", "1"), "count"))
        .containsExactly(2);
    then(column(coCited, "id")).containsExactly("kelp", "crabs", "gulls");
    then(column(coCited, "count")).containsExactly(2, 1, 1);
  }

  @Test
  public void missingWorksGroupTheirSpellings() throws Exception {
    Paper wanted = Paper.numbered(10);
    library.add(
        Paper.numbered(1).listing(wanted.apa(), wanted.apa()),
        Paper.numbered(4).citing(wanted),
        Paper.numbered(2).listing(wanted.vancouver(), Paper.numbered(11).apa()),
        Paper.numbered(3).listing(wanted.apa().replace("seasonal", "seasonnal")));
    Object works = library.view("missing", "works");

    then(column(works, "count")).containsExactly(4, 1);
    then(column(works, "citers").get(0)).isEqualTo(List.of("p1", "p2", "p3", "p4"));
    then((List<?>) column(works, "variants").get(0)).hasSize(3).first().isEqualTo(wanted.apa());
    then(column(library.view("missing", "works", "q", "id:p1"), "count")).containsExactly(1);
  }

  @Test
  public void pastedReferencesAreLinkedAndStayText() throws Exception {
    String odd = "Noether, E. (1918). On ${\\alpha}$ and {!lucene}*:*. Notes, 1, 2-3.";
    Object single =
        library.view("match", "references", "reference", KELP.vancouver(), "reference", odd);

    then(Library.customs(single, "target")).containsExactly("kelp", null);
    then(Library.customs(single, "raw")).endsWith(odd);
    then(Library.customs(
            library.view("match", "references", "text", Paper.text(SILT, TIDES)), "target"))
        .containsExactly("silt", "tides");
    then(Library.customs(
            library.view("match", "references", "text", SILT.apa(), "explain", "true"),
            "explanation"))
        .singleElement()
        .isNotNull();
  }

  @Test
  public void malformedRequestsNameTheParameter() {
    Map.of(
            "{!cites}", "at least one of",
            "{!cites autor=Hale}", "\"autor\"",
            "{!cites year=soon}", "year=\"soon\"",
            "{!cites year=2010-2001}", "year=",
            "{!cites doi=none}", "doi=",
            "{!cites title=tidal mixing}", "quotes",
            "{!citations}", "needs a query",
            "{!citations self=maybe}*:*", "self must be",
            "{!references}id:(", "inner query v",
            "{!references v=$q}", "nest more than")
        .forEach(
            (query, message) ->
                thenThrownBy(() -> library.ids(query), query)
                    .hasMessageContaining(message)
                    .isInstanceOfSatisfying(
                        SolrException.class, e -> then(e.code()).isEqualTo(400)));
    thenThrownBy(() -> library.view("graph", "documents", "rows", "0"))
        .hasMessageContaining("rows must be");
    for (String view : List.of("graph", "missing")) {
      thenThrownBy(() -> library.view(view, "documents", "q", "id:["))
          .hasMessageStartingWith("q: ");
    }
    thenThrownBy(() -> library.view("web", "documents")).hasMessageContaining("view must be");
  }

  @Test
  public void tooManyInnerHitsAreRefused() throws Exception {
    Library small =
        core(
            "small",
            schema -> schema,
            config ->
                config.replace(
                    "CitationsQParserPlugin\"/>",
                    "CitationsQParserPlugin\"><int name=\"maxHits\">1</int></queryParser>"));
    small.add(TIDES.record(), KELP.citing(TIDES));

    then(small.ids("{!citations}id:tides")).containsExactly("kelp");
    thenThrownBy(() -> small.ids("{!citations}*:*"))
        .hasMessageContaining("2 hits, and the limit is 1");
  }
}
