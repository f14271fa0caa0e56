package sanko.web;

import static sanko.io.JsonLines.JSON;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;

/** A helper of the page. It reports a fault as Solr does, so the page reads both in one way. */
abstract class Endpoint extends HttpServlet {
  static final int MAX_UPLOAD_MEGABYTES = 100;

  private static final int MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES << 20;

  /** A fault with a status other than 400. */
  static final class Refusal extends IOException {
    private final int status;

    Refusal(int status, String reason) {
      super(reason);
      this.status = status;
    }
  }

  abstract void answer(HttpServletRequest request, HttpServletResponse response) throws IOException;

  @Override
  protected final void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setHeader("Cache-Control", "no-store");
    try {
      answer(request, response);
    } catch (Refusal e) {
      fail(response, e.status, e.getMessage());
    } catch (JsonProcessingException e) {
      fail(response, 400, "the request is not the JSON expected: " + e.getOriginalMessage());
    } catch (SankoException e) {
      fail(response, 400, e.getMessage());
    } catch (IOException | UncheckedIOException e) {
      fail(response, 500, e.toString());
    }
  }

  /** The last part of the address, without its slash. */
  static String action(HttpServletRequest request) {
    return Objects.requireNonNullElse(request.getPathInfo(), "/").substring(1);
  }

  /** The body of a POST. Other sites may link to us, so nothing that acts may take a GET. */
  static byte[] body(HttpServletRequest request) throws IOException {
    if (!request.getMethod().equals("POST")) {
      throw new Refusal(405, request.getRequestURI() + " takes only POST");
    }
    if (request.getContentLengthLong() <= MAX_UPLOAD_BYTES) {
      byte[] body = request.getInputStream().readNBytes(MAX_UPLOAD_BYTES + 1);
      if (body.length <= MAX_UPLOAD_BYTES) {
        return body;
      }
    }
    throw new Refusal(413, "an upload may have at most " + MAX_UPLOAD_MEGABYTES + " MB");
  }

  static JsonNode json(HttpServletRequest request) throws IOException {
    return JSON.readTree(body(request));
  }

  static void send(HttpServletResponse response, Object value) throws IOException {
    response.setContentType("application/json");
    response.getOutputStream().write(JSON.writeValueAsBytes(value));
  }

  private static void fail(HttpServletResponse response, int status, @Nullable String reason)
      throws IOException {
    response.setStatus(status);
    send(response, Map.of("error", Map.of("msg", String.valueOf(reason), "code", status)));
  }
}
