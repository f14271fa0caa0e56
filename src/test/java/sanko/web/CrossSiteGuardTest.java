package sanko.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.AbstractHandler;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossSiteGuardTest {
  private static LocalServer server;

  @BeforeAll
  static void start() throws IOException {
    ContextHandler anything = new ContextHandler("/");
    anything.setHandler(
        new AbstractHandler() {
          @Override
          public void handle(
              String path, Request base, HttpServletRequest request, HttpServletResponse response) {
            base.setHandled(true);
          }
        });
    server = new LocalServer(0);
    server.start(anything);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | POST /solr/library/update | localhost:1 | User-Agent: curl/8
          200 | GET /solr/admin/cores     | 127.0.0.1:1 | User-Agent: Java-http-client/17
          200 | POST /solr/library/update | localhost:1 | Origin: http://localhost:1;Sec-Fetch-Site: same-origin
          200 | GET /solr/admin/cores     | localhost:1 | User-Agent: Gecko;Referer: http://localhost:1/
          200 | GET /solr/library/select  | localhost:1 | Sec-Fetch-Site: none
          200 | GET /                     | localhost:1 | Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: document
          403 | GET /                     | localhost:1 | Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: iframe
          403 | GET /solr/library/select  | site.example | Sec-Fetch-Site: same-origin
          403 | GET /solr/library/select  | localhost.site.example | User-Agent: curl/8
          403 | POST /solr/library/update | localhost:1 | Origin: https://site.example
          403 | POST /solr/library/update | localhost:1 | Origin: http://localhost:2
          403 | POST /upload              | localhost:1 | Origin: null
          403 | GET /solr/library/update  | localhost:1 | Sec-Fetch-Site: same-site
          403 | GET /solr/library/select  | localhost:1 | Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: script
          403 | GET /solr/admin/cores     | localhost:1 | Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: document
          403 | GET /x/../%73olr/admin/cores | localhost:1 | Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: document
          403 | GET /solr/admin/cores     | localhost:1 | Sec-Fetch-Site: none
          403 | GET /solr/admin/cores     | localhost:1 | User-Agent: Gecko
          403 | GET /solr/admin/cores     | localhost:1 | Referer: http://localhost:12/
          """)
  void answersOnlyTheUser(int status, String request, String host, String headers)
      throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.url().getPort())) {
      String head = "%s HTTP/1.1;Host: %s;%s;Connection: close;;".formatted(request, host, headers);
      socket.getOutputStream().write(head.replace(";", "\r\n").getBytes(US_ASCII));
      assertThat(new String(socket.getInputStream().readAllBytes(), US_ASCII))
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void namesAPortThatIsTaken() {
    int port = server.url().getPort();
    assertThatThrownBy(() -> new LocalServer(port).close())
        .hasMessageContainingAll("port " + port, "--port");
  }
}
