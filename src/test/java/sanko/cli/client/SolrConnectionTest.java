package sanko.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.cli.client.FakeSolr.Reply;

class SolrConnectionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "localhost:8983/solr/books",
        " http://localhost:8983/solr/books/ ",
        "http://localhost:8983/solr/books/select?q=a@b",
        "http://localhost:8983/solr/books/update",
        "http://localhost:8983/solr/#/books/query?q=*:*"
      })
  void readsAnAddressAsItIsPasted(String typed) {
    assertThat(CoreUrl.parse(typed)).hasToString("http://localhost:8983/solr/books");
  }

  @ParameterizedTest
  @CsvSource({
    "http://localhost:8983/solr, name the core",
    "localhost:8983, name the core",
    "ftp://localhost/solr/books, http or https",
    "http://ann:hunter2@localhost/solr/books, keep the password out",
    "ann:hunter2/x@localhost/solr/books, keep the password out"
  })
  void saysWhatIsWrongWithAnAddress(String typed, String message) {
    assertThatThrownBy(() -> CoreUrl.parse(typed))
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void outwaitsABusyOrRestartingServer() throws IOException {
    Iterator<Reply> replies =
        List.of(Reply.error(503, "loading"), Reply.HANG_UP, Reply.error(429, "busy"), Reply.OK)
            .iterator();
    try (FakeSolr solr = new FakeSolr(call -> replies.next())) {
      SolrConnection.to(solr.url()).commit();
      assertThat(solr.calls).hasSize(4);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          503 | {"error": {"msg": "no servers hosting shard"}} | 503: no servers hosting shard
          401 | <html>                                         | see --user
          404 | <html>                                         | no such core
          200 | <html>                                         | does not answer like a Solr core
          200 | {"responseHeader": {"partialResults": true}}   | partial results
          """)
  void explainsAFailure(int status, String body, String message) throws IOException {
    try (FakeSolr solr = new FakeSolr(call -> new Reply(status, body))) {
      SolrConnection connection = connect(solr, Map.of(), "--retry-seconds=0");
      assertThatThrownBy(() -> connection.count("*:*")).hasMessageContaining(message);
      assertThatThrownBy(() -> connection.form("citations", SolrConnection.params()))
          .hasMessageContaining(message);
    }
  }

  @Test
  void takesSecretsFromTheEnvironmentOrAFile() throws IOException {
    Path file = Files.writeString(folder.resolve("password"), "pw\r\n");
    try (FakeSolr solr = new FakeSolr(call -> Reply.OK)) {
      connect(solr, Map.of("SANKO_SOLR_USER", "ann", "SANKO_SOLR_PASSWORD", "pw")).commit();
      connect(solr, Map.of(), "--user=ann", "--password-file=" + file).commit();
      connect(solr, Map.of("SANKO_SOLR_TOKEN", "t0ken")).commit();
      assertThat(solr.calls)
          .extracting(FakeSolr.Call::authorization)
          .containsExactly("Basic YW5uOnB3", "Basic YW5uOnB3", "Bearer t0ken");
    }
  }

  @Test
  void trustsOnlyTheGivenAuthorityAndIdentifiesItself() throws Exception {
    TestCertificate certificate = TestCertificate.create(folder);
    Path keys = certificate.keys();
    Path pem = certificate.pem();
    Map<String, String> secret = TestCertificate.ENVIRONMENT;
    try (FakeSolr solr =
        new FakeSolr(
            Tls.context(pem, keys, TestCertificate.PASSWORD.toCharArray()), call -> Reply.OK)) {
      assertThatThrownBy(connect(solr, secret)::commit).hasMessageContaining("--ca-cert");
      assertThatThrownBy(connect(solr, secret, "--ca-cert=" + pem)::commit)
          .hasMessageContaining("cannot reach");
      connect(solr, secret, "--ca-cert=" + pem, "--client-cert=" + keys).commit();
      assertThat(solr.calls).hasSize(1);
    }
  }

  private static SolrConnection connect(
      FakeSolr solr, Map<String, String> environment, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.add("--solr=" + solr.url());
    return TestCertificate.connect(environment, arguments);
  }
}
