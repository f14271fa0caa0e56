package sanko.cli.live;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import sanko.cli.client.SolrConnection;

/** The names of the fields that documents really have, which dynamic fields leave open. */
public final class UsedFields {
  private UsedFields() {}

  /** Asks every shard, through the node that the user named. */
  public static Set<String> of(SolrConnection solr) throws IOException {
    List<String> cores = new ArrayList<>();
    JsonNode shards = solr.select(params("q", "*:*", "rows", "0", "shards.info", "true"));
    for (JsonNode shard : shards.path("shards.info")) {
      String path = URI.create(shard.path("shardAddress").asText()).getPath();
      cores.add("../" + path.replaceFirst(".*/([^/]+)/?$", "$1") + "/");
    }
    Set<String> names = new TreeSet<>();
    for (String core : cores.isEmpty() ? List.of("") : cores) {
      JsonNode luke =
          solr.get(core + "admin/luke", params("numTerms", "0", "includeIndexFieldFlags", "false"));
      luke.path("fields").fieldNames().forEachRemaining(names::add);
    }
    return names;
  }
}
