package sanko.solr;

import static org.assertj.core.api.BDDAssertions.then;
import static org.assertj.core.api.BDDAssertions.thenThrownBy;
import static sanko.solr.Library.change;
import static sanko.solr.Paper.CRABS;
import static sanko.solr.Paper.KELP;
import static sanko.solr.Paper.TIDES;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.solr.SolrTestCaseJ4.SuppressSSL;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.SolrCloudTestCase;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.embedded.JettySolrRunner;
import org.apache.solr.security.Sha256AuthenticationProvider;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.Test;

/** Two shards of two replicas, with authentication on, against a collection of one core. */
@SuppressSSL
public class CloudTest extends SolrCloudTestCase {
  private static final String PASSWORD = "test";
  private static final int WORKS = 16;

  static {
    // The framework otherwise insists on a JVM flag.
    System.setProperty("test.solr.allowed.securerandom", new SecureRandom().getAlgorithm());
  }

  private static Library sharded;
  private static Library single;

  @BeforeClass
  public static void startCluster() throws Exception {
    String hash = Sha256AuthenticationProvider.getSaltedHashedValue(PASSWORD);
    System.setProperty("metricsEnabled", "true");
    configureCluster(2)
        .addConfig("sanko", Library.configset(createTempDir(), schema -> schema, config -> config))
        .withSecurityJson(
            """
            {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": true,
               "credentials": {"admin": "%s", "reader": "%<s", "guest": "%<s"}},
             "authorization": {"class": "solr.RuleBasedAuthorizationPlugin",
               "user-role": {"admin": ["admin", "reader"], "reader": "reader"},
               "permissions": [{"name": "read", "role": "reader"}, {"name": "all", "role": "admin"}]}}
            """
                .formatted(hash))
        .configure();
    sharded = create(CollectionAdminRequest.createCollection("sharded", "sanko", 2, 2), 2, 4);
    single = create(CollectionAdminRequest.createCollection("single", "sanko", 1, 1), 1, 1);
  }

  private static Library create(CollectionAdminRequest.Create request, int shards, int replicas)
      throws Exception {
    request.process(as("admin"));
    cluster.waitForActiveCollection(request.getCollectionName(), shards, replicas);
    return new Library(as("admin"), request.getCollectionName());
  }

  private static SolrClient as(String user) {
    return as(user, cluster.getSolrClient());
  }

  private static SolrClient as(String user, SolrClient solr) {
    return new SolrClient() {
      @Override
      public NamedList<Object> request(SolrRequest<?> request, String collection)
          throws SolrServerException, IOException {
        return solr.request(request.setBasicAuthCredentials(user, PASSWORD), collection);
      }

      @Override
      public void close() {}
    };
  }

  @Before
  public void empty() throws Exception {
    sharded.clear();
    single.clear();
  }

  @Test
  public void anyOrderOfChangesOnShardsEndsAsOneCoreDoes() throws Exception {
    Random random = new Random(7);
    Map<String, SolrInputDocument> last = new TreeMap<>();
    for (int step = 0; step < 70; step++) {
      int work = random.nextInt(WORKS);
      String id = "p" + work + (random.nextInt(6) == 0 ? "-copy" : "");
      int action = random.nextInt(8);
      if (action == 0) {
        last.remove(id);
        sharded.solr().deleteById(sharded.name(), id);
      } else if (action == 1 && last.containsKey(id)) {
        last.get(id).setField("reference_list", references(random));
        Object references = last.get(id).getFieldValues("reference_list");
        sharded.solr().add(sharded.name(), change(id, "reference_list", "set", references));
      } else {
        SolrInputDocument document =
            action == 2
                ? new SolrInputDocument("id", "file" + work, "parent", id)
                : Paper.numbered(work).withId(id).record();
        document.setField("reference_list", references(random));
        document.setField("open_b", random.nextInt(5) > 0);
        last.put((String) document.getFieldValue("id"), document);
        sharded.solr().add(sharded.name(), document.deepCopy());
      }
      if (step % 20 == 0) {
        sharded.commit();
      }
    }
    sharded.commit();
    single.add(last.values().toArray(SolrInputDocument[]::new));

    then(single.edges()).hasSizeGreaterThan(30);
    for (String filter : List.of("*:*", "open_b:true")) {
      then(answers(sharded, filter)).isEqualTo(answers(single, filter));
      then(backwards(sharded, filter)).isEqualTo(sharded.edges("fq", filter));
    }
  }

  private static List<String> references(Random random) {
    return random
        .ints(5, 0, WORKS + 4)
        .mapToObj(Paper::numbered)
        .map(paper -> random.nextBoolean() ? paper.apa() : paper.vancouver())
        .toList();
  }

  private static List<Object> answers(Library library, String filter) throws Exception {
    List<Object> answers = new ArrayList<>();
    String[] all = {"q", "*:*", "fq", filter, "sort", "id asc", "rows", "99"};
    for (SolrDocument hit :
        library
            .get("/select", Library.join(all, "fl", "id,[references],[citations]"))
            .getResults()) {
      answers.add(Library.json(new TreeMap<>(hit)));
    }
    for (String query :
        List.of(
            "{!references}id:p1*",
            "{!citations}{!references}id:p1*",
            "{!citations self=false}{!cites author=Carver year=1970-1980}")) {
      answers.add(library.ids(query, "fq", filter));
    }
    Object counts = library.view("counts", "documents", "fq", filter);
    String first = (String) Library.column(counts, "id").get(0);
    answers.add(counts);
    answers.add(library.view("missing", "works", "fq", filter));
    answers.add(library.view("related", "coCited", "id", first, "fq", filter));
    answers.add(library.view("related", "sharedReferences", "id", first, "fq", filter));
    return answers;
  }

  private static List<String> backwards(Library library, String filter) throws Exception {
    List<String> edges = new ArrayList<>();
    for (String id : library.ids("-parent:*", "fq", filter)) {
      library
          .ids("{!citations}id:" + id, "fq", filter)
          .forEach(citer -> edges.add(citer + ">" + id));
    }
    return edges.stream().sorted().toList();
  }

  @Test
  public void manyDocumentsArePagedAndRankedAsOnOneCore() throws Exception {
    // More than a shard reads outright, and more works than it first reports.
    SolrInputDocument[] documents = new SolrInputDocument[4400];
    for (int n = 0; n < documents.length; n++) {
      documents[n] = new SolrInputDocument("id", "d" + n);
      int work = n < 12 ? n % 2 * (n % 4) : n;
      if (n < 900) {
        documents[n].setField(
            "reference_list", "Hale, R. (1999). Tides %s. Port Notes, 4, %<s.".formatted(work + 1));
      }
    }
    sharded.add(documents);
    single.add(documents);

    for (Library library : List.of(sharded, single)) {
      Object page = library.view("graph", "documents", "after", "d4398", "rows", "3");
      then(Library.column(page, "id")).containsExactly("d4399", "d44", "d440");
      then(Library.column(library.view("missing", "works", "rows", "4"), "count"))
          .containsExactly(6, 3, 3, 1);
    }
  }

  @Test
  public void cachedQueriesFollowAChangeOnAnotherShard() throws Exception {
    // The two prefixes hash to different shards.
    sharded.add(CRABS.withId("a!crabs").citing(TIDES));
    String[] nested = {"fq", "id:* AND {!citations v=title:tidal}"};
    then(sharded.ids("*:*", nested)).isEmpty();

    sharded.add(TIDES.withId("b!tides").record());
    then(sharded.ids("*:*", "_route_", "a!")).containsExactly("a!crabs");
    then(sharded.ids("*:*", nested)).containsExactly("a!crabs");
    then(sharded.custom("a!crabs", "target", "_route_", "a!")).containsExactly("b!tides");

    sharded.delete("b!tides");
    then(sharded.ids("*:*", nested)).isEmpty();
  }

  @Test
  public void eachDocumentIsParsedOnceWhicheverCoreReceivesIt() throws Exception {
    sharded.add(TIDES.withId("b!tides").record(), KELP.withId("b!kelp").record());
    for (Replica replica : getCollectionState("sharded").getReplicas()) {
      try (SolrClient node = getHttpSolrClient(replica.getBaseUrl())) {
        Library entry = new Library(as("admin", node), replica.getCoreName());
        long before = parsedDocuments();
        entry.add(CRABS.withId("a!crabs").citing(TIDES));
        entry.add(change("a!crabs", "reference_list", "add", KELP.apa()));

        then(parsedDocuments() - before).isEqualTo(2);
        then(entry.edges()).containsExactly("a!crabs>b!kelp", "a!crabs>b!tides");
      }
    }
  }

  private static long parsedDocuments() {
    long total = 0;
    for (JettySolrRunner node : cluster.getJettySolrRunners()) {
      for (SolrCore core : node.getCoreContainer().getCores()) {
        total +=
            core.getSolrMetricsContext()
                .getMetricRegistry()
                .counter("UPDATE.sanko.documents")
                .getCount();
      }
    }
    return total;
  }

  @Test
  public void linksNeedTheRightToRead() throws Exception {
    sharded.add(CRABS.withId("a!crabs").citing(TIDES), TIDES.withId("b!tides").record());

    then(new Library(as("reader"), "sharded").counts("b!tides")).containsExactly(1, 1);
    thenThrownBy(() -> new Library(as("guest"), "sharded").edges()).hasStackTraceContaining("403");
  }

  @Test
  public void aShardThatIsDownIsReportedAndReplicasAgreeAfterRecovery() throws Exception {
    Library bare = create(CollectionAdminRequest.createCollection("bare", "sanko", 2, 1), 2, 2);
    SolrInputDocument citing = CRABS.withId("a!crabs").citing(TIDES);
    bare.add(citing, TIDES.withId("b!tides").record());
    sharded.add(citing, TIDES.withId("b!tides").record());
    var state = getCollectionState("bare");
    JettySolrRunner down =
        cluster.getReplicaJetty(
            state.getRouter().getTargetSlice("a!crabs", null, null, null, state).getLeader());
    cluster.waitForJettyToStop(cluster.stopJettySolrRunner(down));
    waitForState(
        "no new leaders",
        "sharded",
        (live, now) ->
            now.getSlices().stream()
                .allMatch(slice -> slice.getLeader() != null && slice.getLeader().isActive(live)));

    thenThrownBy(() -> bare.counts("b!tides", "_route_", "b!"))
        .hasStackTraceContaining("servers hosting shard");
    var partial =
        bare.get(
            "/select",
            "q",
            "title:tidal",
            "fl",
            "[citations]",
            "_route_",
            "b!",
            "shards.tolerant",
            "true");
    then(partial.getHeader().get("partialResults")).isEqualTo(true);
    then(sharded.counts("b!tides")).containsExactly(1, 1);

    sharded.add(KELP.withId("a!kelp").citing(TIDES), change("a!crabs", "title", "set", "Renamed"));
    cluster.startJettySolrRunner(down);
    cluster.waitForActiveCollection("sharded", 60, TimeUnit.SECONDS, 2, 4);
    cluster.waitForActiveCollection("single", 1, 1);
    for (Replica replica : getCollectionState("sharded").getReplicas()) {
      try (SolrClient node = getHttpSolrClient(replica.getBaseUrl())) {
        then(new Library(as("admin", node), replica.getCoreName()).edges())
            .containsExactly("a!crabs>b!tides", "a!kelp>b!tides");
      }
    }
  }
}
