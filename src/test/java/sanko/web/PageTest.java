package sanko.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.Sanko;
import sanko.cli.client.FakeSolr;
import sanko.cli.client.FakeSolr.Call;
import sanko.cli.client.FakeSolr.Reply;
import sanko.cli.client.SolrConnection;

/** The page's server side. src/test/web tries the page itself in a browser. */
class PageTest {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  @TempDir private Path folder;
  private FakeSolr solr;
  private LocalServer server;

  @BeforeEach
  void open() throws IOException {
    solr = new FakeSolr(call -> call.body().contains("bad") ? Reply.error(400, "bad") : Reply.OK);
    server = new LocalServer(0);
  }

  @AfterEach
  void close() {
    server.close();
    solr.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /document?id=x                      |        | 200 | <title>Sanko
          GET /lib/lit-html/lit-html.js           |        | 200 | export
          GET /lib/chart.js/dist/chart.umd.min.js |        | 200 | Chart.js
          GET /lib/absent/main.js                 |        | 404 |
          GET /log4j2.xml                         |        | 404 |
          GET /api/label/start                    |        | 405 | only POST
          GET /api/label/model.sanko              |        | 404 | no model yet
          POST /api/label/resume                  | {}     | 200 | folder
          POST /api/label/start                   | {}     | 400 | no references
          POST /api/label/retrain                 | {}     | 400 | no earlier session
          POST /api/convert/ris                   | [{"title": "Kelp"}] | 200 | Kelp
          POST /api/convert/ris                   | [{     | 400 | not the JSON expected
          POST /api/convert/bibtex                | {}     | 400 | an array
          POST /api/convert/document?name=a.PDF   | a=b    | 400 | not a PDF
          POST /api/convert/document?name=a.txt   | a=b    | 200 | "text":"a=b"
          POST /solr/library/update               | []     | 403 | --writable
          GET /solr/admin/cores                   |        | 404 |
          GET /solr/library/config                |        | 404 | only select and citations
          GET /solr/library/select?qt=/update     |        | 403 | qt
          POST /solr/library/select               | collection=other | 403 | collection
          POST /solr/library/select               | q=%zz  | 400 | URL-encoded
          """)
  void answersWithoutAskingSolrOrWritingFiles(String request, String body, int status, String said)
      throws Exception {
    start(false);
    HttpResponse<String> response = send(request, body == null ? "" : body);
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.body()).contains(said == null ? "" : said);
    assertThat(solr.calls).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void passesOnSearchesAndTheirFaults() throws Exception {
    start(false);
    assertThat(send("POST /solr/library/select?fq=a", "fq=%E9%9C%A7&wt=xml").statusCode())
        .isEqualTo(200);
    assertThat(send("GET /solr/library/citations?view=bad", "").statusCode()).isEqualTo(400);
    assertThat(solr.calls)
        .extracting(Call::path)
        .containsExactly("/solr/books/select", "/solr/books/citations");
    assertThat(solr.calls.get(0).body().split("&"))
        .containsExactlyInAnyOrder("fq=a", "fq=%E9%9C%A7", "wt=json");
  }

  @Test
  void passesOnUpdatesWhenAllowed() throws Exception {
    start(true);
    assertThat(send("POST /solr/library/update", "[{\"id\": 1}]").statusCode()).isEqualTo(200);
    assertThat(solr.calls).containsExactly(new Call("/solr/books/update", null, "[{\"id\": 1}]"));
  }

  @Test
  void saysAtOnceWhenSolrHasGone() throws Exception {
    start(false);
    send("GET /solr/library/select", "");
    solr.close();
    HttpResponse<String> response = send("GET /solr/library/select", "");
    assertThat(response.statusCode()).isEqualTo(502);
    assertThat(response.body()).contains("cannot reach Solr");
  }

  @Test
  void refusesAnUploadOverTheLimit() throws Exception {
    start(false);
    HttpResponse<String> response =
        send("POST /api/convert/document", "x".repeat((Endpoint.MAX_UPLOAD_MEGABYTES << 20) + 1));
    assertThat(response.statusCode()).isEqualTo(413);
    assertThat(response.body()).contains("at most 100 MB");
  }

  private void start(boolean writable) {
    Page page = new Page(folder.resolve("labels"), Sanko.load().parser());
    server.start(page.inFrontOf(SolrConnection.to(solr.url()), writable));
  }

  private HttpResponse<String> send(String line, String body) throws Exception {
    String[] parts = line.split(" ", 2);
    return HTTP.send(
        HttpRequest.newBuilder(server.url().resolve(URI.create(parts[1])))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .method(parts[0], BodyPublishers.ofString(body))
            .timeout(Duration.ofSeconds(30))
            .build(),
        BodyHandlers.ofString());
  }
}
