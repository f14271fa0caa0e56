package sanko.cli.client;

import static sanko.io.JsonLines.JSON;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.request.JavaBinUpdateRequestCodec;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;

/**
 * One core or collection, spoken to in JSON. Thread-safe. A path is relative to the core, such as
 * {@code select} or {@code ../admin/info/system}. An error from Solr is a {@link SolrRefusal}.
 */
public final class SolrConnection {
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

  /** The query for documents that have a value in a field. */
  public static String exists(String field) {
    return ClientUtils.escapeQueryChars(field) + ":*";
  }

  /** The same connection for someone who is waiting, and would rather hear of a fault at once. */
  public SolrConnection withoutRetries() {
    return new SolrConnection(core, transport.withoutRetries());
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

  /**
   * Sends documents or atomic updates, in Solr's binary format. JSON will not do: where a schema
   * has {@code _root_} and a dynamic field {@code *}, Solr reads {@code {"set": 1}} as a child
   * document, and replaces the document instead of updating it.
   */
  public JsonNode update(SolrParams params, List<? extends Map<String, ?>> documents)
      throws IOException {
    UpdateRequest update = new UpdateRequest();
    for (Map<String, ?> fields : documents) {
      SolrInputDocument document = new SolrInputDocument();
      fields.forEach(document::setField);
      update.add(document);
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    new JavaBinUpdateRequestCodec().marshal(update, body);
    return json(
        request("update", params)
            .header("Content-Type", "application/javabin")
            .POST(BodyPublishers.ofByteArray(body.toByteArray())));
  }

  /**
   * Posts the parameters as a form, which has room for long queries. A partial answer is an error.
   */
  public JsonNode form(String path, SolrParams params) throws IOException {
    String form = SolrParams.wrapDefaults(params, params("omitHeader", "false")).toQueryString();
    JsonNode answer =
        json(
            request(path, params())
                .header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
                .POST(BodyPublishers.ofString(form.substring(1))));
    if (answer.at("/responseHeader/partialResults").asBoolean()) {
      throw new IOException(core + " gave partial results: a shard is down or too slow");
    }
    return answer;
  }

  /** Searches, in Lucene syntax unless told otherwise. */
  public JsonNode select(SolrParams params) throws IOException {
    return form("select", SolrParams.wrapDefaults(params, params("defType", "lucene")));
  }

  /** The number of documents that match a query. */
  public long count(String query) throws IOException {
    return count(params("q", query));
  }

  public long count(SolrParams query) throws IOException {
    return select(SolrParams.wrapDefaults(params("rows", "0"), query))
        .at("/response/numFound")
        .asLong();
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
    String said = reason(body.path("error"));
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

  /** The most specific of the places where Solr gives its reason. */
  private static String reason(JsonNode error) {
    String trace = error.path("trace").asText();
    String general = error.path("msg").asText(trace);
    String first =
        error.findPath("errorMessages").path(0).asText(general).lines().findFirst().orElse("");
    return trace
        .lines()
        .filter(line -> line.startsWith("Caused by: "))
        .reduce((outer, inner) -> inner)
        .map(cause -> cause.replaceFirst("Caused by: (\\S+: )?", ""))
        .filter(cause -> !first.contains(cause))
        .map(cause -> first + ": " + cause)
        .orElse(first);
  }
}
