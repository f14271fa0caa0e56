package sanko.cli.client;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sends HTTP requests with the user's credentials, and outwaits a busy or restarting server. */
final class Transport {
  private static final Set<Integer> BUSY = Set.of(429, 502, 503, 504);
  private static final long FIRST_PAUSE_MILLIS = 100;
  private static final long LONGEST_PAUSE_MILLIS = 5000;

  private final HttpClient http;
  private final @Nullable String authorization;
  private final Duration patience;

  /** An address that has never answered is more likely mistyped than restarting. */
  private volatile boolean hasAnswered;

  Transport(HttpClient.Builder http, @Nullable String authorization, Duration patience) {
    this.http =
        http.version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(15)).build();
    this.authorization = authorization;
    this.patience = patience;
  }

  private Transport(Transport patient) {
    http = patient.http;
    authorization = patient.authorization;
    patience = Duration.ZERO;
  }

  Transport withoutRetries() {
    return new Transport(this);
  }

  HttpResponse<byte[]> send(HttpRequest.Builder unsigned) throws IOException {
    if (authorization != null) {
      unsigned.setHeader("Authorization", authorization);
    }
    HttpRequest request = unsigned.timeout(Duration.ofMinutes(10)).build();
    try {
      return sendPatiently(request);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for Solr");
    }
  }

  private HttpResponse<byte[]> sendPatiently(HttpRequest request)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
      boolean last = System.nanoTime() - deadline >= 0;
      try {
        HttpResponse<byte[]> response = http.send(request, BodyHandlers.ofByteArray());
        hasAnswered = true;
        if (last || !BUSY.contains(response.statusCode())) {
          return response;
        }
      } catch (IOException e) {
        if (last || !hasAnswered) {
          throw new IOException(
              "cannot reach Solr at " + request.uri().getAuthority() + ": " + reason(e), e);
        }
      }
      Thread.sleep(ThreadLocalRandom.current().nextLong(pause / 2, pause));
    }
  }

  private static String reason(IOException e) {
    if (e instanceof ConnectException) {
      return "nothing answers there";
    }
    String reason = Objects.requireNonNullElse(e.getMessage(), e.toString());
    if (e instanceof SSLException && reason.contains("PKIX")) {
      return "its certificate is not trusted; give --ca-cert";
    }
    return reason;
  }
}
