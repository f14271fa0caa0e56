package sanko.cli.client;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;

/**
 * One core or collection, spoken to in JSON. Thread-safe. A path is relative to the core, such as
 * {@code select} or {@code ../admin/info/system}. An error from Solr is a {@link SolrRefusal}.
 */
public final class SolrConnection {
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private final URI core;
  private final Transport transport;

  SolrConnection(URI core, Transport transport) {
    this.core = core;
    this.transport = transport;
  }

  /** A connection with no credentials. */
  public static SolrConnection to(String url) {
    return new SolrConnection(
        CoreUrl.parse(url), new Transport(HttpClient.newBuilder(), null, Duration.ofMinutes(1)));
  }

  /** Parameters from names and values in turn. A name may repeat. */
  public static ModifiableSolrParams params(String... namesAndValues) {
    ModifiableSolrParams params = new ModifiableSolrParams();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      params.add(namesAndValues[i], namesAndValues[i + 1]);
    }
    return params;
  }

  public URI url() {
    return core;
  }

  public JsonNode get(String path, SolrParams params) throws IOException {
    return json(request(path, params));
  }

  /** Posts maps, lists or nodes as JSON. */
  public JsonNode post(String path, SolrParams params, Object body) throws IOException {
    return json(
        request(path, params)
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))));
  }

  /** Posts the parameters as a form, which has room for long queries. */
  public JsonNode form(String path, SolrParams params) throws IOException {
    return json(
        request(path, params())
            .header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
            .POST(BodyPublishers.ofString(params.toQueryString().replaceFirst("^\\?", ""))));
  }

  /** Searches, in Lucene syntax unless told otherwise. A partial answer is an error. */
  public JsonNode select(SolrParams params) throws IOException {
    JsonNode answer = form("select", SolrParams.wrapDefaults(params, params("defType", "lucene")));
    if (answer.at("/responseHeader/partialResults").asBoolean()) {
      throw new IOException(core + " gave partial results: a shard is down or too slow");
    }
    return answer;
  }

  /** The number of documents that match a query. */
  public long count(String query) throws IOException {
    return select(params("q", query, "rows", "0")).at("/response/numFound").asLong();
  }

  /** Hands every hit to the reader, in key order and in pages of {@code rows} (default 500). */
  public void forEachPage(SolrParams query, PageReader reader) throws IOException {
    ModifiableSolrParams page = new ModifiableSolrParams(query);
    page.set("sort", uniqueKey() + " asc").set("rows", query.get("rows", "500"));
    String cursor = "*";
    while (true) {
      JsonNode answer = select(page.set("cursorMark", cursor));
      JsonNode documents = answer.at("/response/docs");
      if (documents.isEmpty()) {
        return;
      }
      reader.read(documents);
      cursor = answer.required("nextCursorMark").asText();
    }
  }

  /** Takes one page of hits, an array of documents. */
  @FunctionalInterface
  public interface PageReader {
    void read(JsonNode documents) throws IOException;
  }

  /** Asks for the name of the schema's key field. */
  public String uniqueKey() throws IOException {
    return get("schema/uniquekey", params()).path("uniqueKey").asText("id");
  }

  public void commit() throws IOException {
    post("update", params(), Map.of("commit", Map.of()));
  }

  /** Sends any request with this connection's credentials and retries, whatever its status. */
  public HttpResponse<byte[]> send(HttpRequest.Builder request) throws IOException {
    return transport.send(request);
  }

  private HttpRequest.Builder request(String path, SolrParams params) {
    String query = SolrParams.wrapDefaults(params, params("wt", "json")).toQueryString();
    return HttpRequest.newBuilder(URI.create(core + "/" + path + query).normalize());
  }

  private JsonNode json(HttpRequest.Builder request) throws IOException {
    HttpResponse<byte[]> response = send(request);
    JsonNode body;
    try {
      body = JSON.readTree(response.body());
    } catch (JsonProcessingException e) {
      body = MissingNode.getInstance();
    }
    if (response.statusCode() != 200 || !body.isObject()) {
      throw new SolrRefusal(response.statusCode(), explain(response.statusCode(), body));
    }
    return body;
  }

  private String explain(int status, JsonNode body) {
    JsonNode error = body.path("error");
    JsonNode detail = error.findPath("errorMessages").path(0);
    String said =
        (detail.isTextual()
                ? detail.asText()
                : error.path("msg").asText(error.path("trace").asText()))
            .lines()
            .findFirst()
            .orElse("");
    return switch (status) {
      case 401 -> core + " wants a valid user and password: see --user";
      case 403 ->
          core + " does not allow this user to do that" + (said.isEmpty() ? "" : ": " + said);
      case 200 -> core + " does not answer like a Solr core";
      default -> {
        if (!said.isEmpty()) {
          yield "Solr answered " + status + ": " + said;
        }
        yield status == 404 || status == 405
            ? core + ": no such core or collection"
            : core + " answered " + status;
      }
    };
  }
}
