package sanko.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;

/**
 * Passes the page's requests on to one core elsewhere, with the credentials that the browser never
 * sees. It passes searches and, if allowed, updates; nothing else of that Solr can be reached.
 */
final class SolrProxy extends Endpoint {
  /** These would lead a search to another handler, core or host. */
  private static final Pattern DETOUR =
      Pattern.compile("qt|collection|json|json\\.params|shards(\\.qt)?|stream\\..*");

  private final SolrConnection solr;
  private final boolean writable;

  SolrProxy(SolrConnection solr, boolean writable) {
    this.solr = solr.withoutRetries();
    this.writable = writable;
  }

  @Override
  void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
    String handler = action(request);
    HttpRequest.Builder forwarded =
        switch (handler) {
          case "select", "citations" ->
              post(handler, "application/x-www-form-urlencoded", search(request).getBytes(UTF_8));
          case "update" -> {
            if (!writable) {
              throw new Refusal(403, "this page only reads; sanko serve --writable lets it add");
            }
            yield post("update?commit=true", "application/json", body(request));
          }
          default -> throw new Refusal(404, "only select and citations are passed on to Solr");
        };
    HttpResponse<byte[]> answer = send(forwarded);
    response.setStatus(answer.statusCode());
    response.setContentType("application/json");
    response.getOutputStream().write(answer.body());
  }

  /** The parameters of the address and of a form, as one form. */
  private static String search(HttpServletRequest request) throws IOException {
    String form = request.getMethod().equals("GET") ? "" : new String(body(request), UTF_8);
    MultiMap<String> given = new MultiMap<>();
    try {
      UrlEncoded.decodeTo(
          Objects.toString(request.getQueryString(), "") + "&" + form, given, UTF_8);
    } catch (IllegalArgumentException e) {
      throw new SankoException("the parameters are not URL-encoded: " + e.getMessage(), e);
    }
    ModifiableSolrParams params = new ModifiableSolrParams(given.toStringArrayMap());
    for (String name : params.getParameterNames()) {
      if (DETOUR.matcher(name).matches()) {
        throw new Refusal(403, "the parameter " + name + " is not passed on to Solr");
      }
    }
    return params.set("wt", "json").toQueryString().substring(1);
  }

  private HttpRequest.Builder post(String path, String type, byte[] body) {
    return HttpRequest.newBuilder(URI.create(solr.url() + "/" + path))
        .header("Content-Type", type + "; charset=UTF-8")
        .POST(BodyPublishers.ofByteArray(body));
  }

  private HttpResponse<byte[]> send(HttpRequest.Builder request) throws Refusal {
    try {
      return solr.send(request);
    } catch (IOException e) {
      throw new Refusal(502, String.valueOf(e.getMessage()));
    }
  }
}
