package sanko.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsParameters;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** A server that answers as a test tells it to, and remembers what it was asked. */
public final class FakeSolr implements AutoCloseable {
  public record Call(String path, String authorization, String body) {}

  public record Reply(int status, String body) {
    public static final Reply OK = new Reply(200, "{}");
    public static final Reply HANG_UP = new Reply(0, "");

    public static Reply error(int status, String message) {
      return new Reply(status, "{\"error\": {\"msg\": \"" + message + "\"}}");
    }
  }

  public final List<Call> calls = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  public FakeSolr(Function<Call, Reply> answers) throws IOException {
    this(HttpServer.create(), answers);
  }

  /** Over TLS, and only for clients with a certificate. */
  FakeSolr(SSLContext tls, Function<Call, Reply> answers) throws IOException {
    this(secure(tls), answers);
  }

  private FakeSolr(HttpServer server, Function<Call, Reply> answers) throws IOException {
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            Call call =
                new Call(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            calls.add(call);
            Reply reply = answers.apply(call);
            if (!reply.equals(Reply.HANG_UP)) {
              exchange.sendResponseHeaders(reply.status(), 0);
              exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
            }
          }
        });
    server.start();
  }

  private static HttpsServer secure(SSLContext tls) throws IOException {
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(
        new HttpsConfigurator(tls) {
          @Override
          public void configure(HttpsParameters connection) {
            SSLParameters parameters = tls.getDefaultSSLParameters();
            parameters.setNeedClientAuth(true);
            connection.setSSLParameters(parameters);
          }
        });
    return server;
  }

  public String url() {
    String scheme = server instanceof HttpsServer ? "https" : "http";
    return scheme + "://127.0.0.1:" + server.getAddress().getPort() + "/solr/books";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
