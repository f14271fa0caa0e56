package sanko.production;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.TestCertificate;

/**
 * A SolrCloud with TLS, a password, TLOG and PULL replicas, and a model too large for ZooKeeper.
 */
@Timeout(600)
class SecureCloudIT {
  @TempDir Path folder;
  @TempDir Path home;

  @Test
  void everyReplicaLinksAlikeAlsoUnderANewLeader() throws Exception {
    Path models = Files.createDirectories(home.resolve("lib/models"));
    Files.copy(Built.file("sanko-solr-*.jar"), home.resolve("lib/sanko-solr.jar"));
    String modelId = Built.otherModel(models.resolve("own.sanko"));
    assertThat(Files.size(models.resolve("own.sanko"))).isGreaterThan(1 << 20);

    try (Unpacked archive = new Unpacked(folder);
        CloudNode cloud = new CloudNode(home)) {
      cloud.process.requireTls(TestCertificate.create(home));
      cloud.start("nrtReplicas", "0", "tlogReplicas", "2", "pullReplicas", "1");
      cloud.requirePassword();
      SolrConnection books = cloud.connect(CloudNode.COLLECTION);

      // The host's processor adds a field to each update, which rules out updates in place.
      var plain = Map.of("name", "/update", "class", "solr.UpdateRequestHandler");
      books.post("config", params(), Map.of("update-requesthandler", plain));
      cloud.sanko(archive, "install", "--set", "model=own.sanko");
      cloud.sanko(archive, "index", archive.path("examples/library"));
      awaitEveryReplica(cloud, "ref_model:" + modelId + "*", 28);

      assertThat(cloud.sanko(archive, "doctor")).contains("27 ok", "Nothing is wrong.");
      assertThat(cloud.sanko(archive, "links").lines().filter(link -> link.contains(",fog-nets,")))
          .hasSize(15);
      cloud.sanko(archive, "links", "--update-counts");
      awaitEveryReplica(cloud, "+id:fog-nets +cited_by_count:15", 1);
      awaitEveryReplica(cloud, "{!citations}id:fog-nets", 15);

      // A new leader has these two in its log alone.
      JsonNode moss = books.select(params("q", "id:moss", "fl", "text,ref_count"));
      String text = moss.findValue("text").get(0).asText();
      int references = moss.findValue("ref_count").asInt();
      books.update(
          params(),
          List.of(
              Map.of("id", "late", "text", text),
              Map.of("id", "salt", "text", Map.of("set", text))));
      removeLeaders(cloud);
      books.commit();
      awaitEveryReplica(cloud, "+id:(late salt moss) +ref_count:" + references, 3);
      awaitEveryReplica(cloud, "{!references}id:late", 2);
      awaitEveryReplica(cloud, "+id:(late salt moss) +{!citations v='{!references}id:moss'}", 3);
      assertThat(cloud.process.log()).doesNotContain("sanko.");
    }
  }

  private static void removeLeaders(CloudNode cloud) throws Exception {
    for (var shard : shards(cloud).properties()) {
      for (var replica : shard.getValue().path("replicas").properties()) {
        if (replica.getValue().path("leader").asBoolean()) {
          cloud
              .connect("admin")
              .get(
                  "collections",
                  params("action", "DELETEREPLICA", "collection", CloudNode.COLLECTION)
                      .set("shard", shard.getKey())
                      .set("replica", replica.getKey()));
        }
      }
    }
    while (shards(cloud).findValues("leader").size() < 2) {
      Thread.sleep(200);
    }
  }

  /** Followers fetch their leader's index a few seconds after a commit. */
  private static void awaitEveryReplica(CloudNode cloud, String query, long hits) throws Exception {
    JsonNode shards = shards(cloud);
    List<String> first = shards.path("shard1").findValuesAsText("core");
    List<String> second = shards.path("shard2").findValuesAsText("core");
    assertThat(first).hasSizeGreaterThan(1).hasSameSizeAs(second);
    for (int i = 0; i < first.size(); i++) {
      SolrConnection solr = cloud.connect(first.get(i));
      var pair = params("q", query, "shards", solr.url() + "," + cloud.process.url(second.get(i)));
      for (int tries = 0; tries < 300 && solr.count(pair) != hits; tries++) {
        Thread.sleep(200);
      }
      assertThat(solr.count(pair)).as("%s", pair).isEqualTo(hits);
    }
  }

  private static JsonNode shards(CloudNode cloud) throws IOException {
    return cloud
        .connect("admin")
        .get("collections", params("action", "CLUSTERSTATUS"))
        .findValue("shards");
  }
}
