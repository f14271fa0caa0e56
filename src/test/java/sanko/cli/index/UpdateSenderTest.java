package sanko.cli.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import sanko.cli.client.FakeSolr;
import sanko.cli.client.FakeSolr.Reply;
import sanko.cli.client.SolrConnection;

class UpdateSenderTest {
  private final Map<String, String> refused = new ConcurrentHashMap<>();

  @Test
  void namesEachRefusedDocumentAndSendsTheRest() throws IOException {
    try (FakeSolr solr =
            new FakeSolr(
                call -> call.body().contains("bad") ? Reply.error(400, "no good") : Reply.OK);
        UpdateSender sender = sender(solr)) {
      for (int i = 0; i < 40; i++) {
        sender.add("d" + i, Map.of("text", i == 7 || i == 31 ? "bad" : "fine"), 1);
      }
      sender.flush();
      assertThat(refused).containsOnlyKeys("d7", "d31").containsValue("Solr answered 400: no good");
      assertThat(sender.accepted()).isEqualTo(38);
    }
  }

  @Test
  void namesWhatATolerantChainDropped() throws IOException {
    String answer = "{\"responseHeader\": {\"errors\": [{\"id\": \"a\", \"message\": \"no\"}]}}";
    try (FakeSolr solr = new FakeSolr(call -> new Reply(200, answer));
        UpdateSender sender = sender(solr)) {
      sender.add("a", Map.of(), 1);
      sender.flush();
      assertThat(refused).containsExactly(Map.entry("a", "no"));
      assertThat(sender.accepted()).isZero();
    }
  }

  @Test
  void keepsTheVersionsOfOneDocumentInOrder() throws IOException {
    try (FakeSolr solr = new FakeSolr(call -> Reply.OK);
        UpdateSender sender = sender(solr)) {
      for (int version = 10; version < 20; version++) {
        sender.add("same", Map.of("version", "" + version), Integer.MAX_VALUE);
      }
      sender.flush();
      assertThat(solr.calls).extracting(FakeSolr.Call::body).hasSize(10).isSorted();
    }
  }

  @Test
  void stopsWhenTheFaultIsNotADocuments() throws IOException {
    try (FakeSolr solr = new FakeSolr(call -> Reply.error(403, "read only"));
        UpdateSender sender = sender(solr)) {
      sender.add("a", Map.of(), 1);
      assertThatThrownBy(sender::flush).hasMessageContaining("does not allow this user");
      assertThat(refused).isEmpty();
    }
  }

  private UpdateSender sender(FakeSolr solr) {
    return new UpdateSender(
        SolrConnection.to(solr.url()), params(), 3, (id, why) -> refused.put(id, why.getMessage()));
  }
}
