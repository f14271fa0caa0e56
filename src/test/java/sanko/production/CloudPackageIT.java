package sanko.production;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Sanko comes, as a package, to a SolrCloud that has two shards, documents and a password. */
@Timeout(900)
class CloudPackageIT {
  @TempDir Path folder;
  @TempDir Path home;

  @Test
  void installsBackfillsAndUndoes() throws Exception {
    try (Unpacked archive = new Unpacked(folder);
        CloudNode cloud = new CloudNode(home)) {
      cloud.start();
      cloud.sanko(archive, "index", archive.path("examples/library"));
      installPackage(archive, cloud.process.url("").replace("/solr/", ""));
      cloud.requirePassword();

      cloud.sanko(archive, "install", "--package=sanko");
      cloud.sanko(archive, "backfill");

      assertThat(archive.messages()).contains("Parsed 28 documents");
      assertThat(cloud.sanko(archive, "doctor")).contains("27 ok", "Nothing is wrong.");
      assertThat(cloud.sanko(archive, "links").lines().filter(link -> link.contains(",fog-nets,")))
          .hasSize(15);
      cloud.sanko(archive, "install", "--undo");
      assertThat(archive.messages()).contains("Removed.");
    }
  }

  private void installPackage(Unpacked archive, String solrUrl) throws Exception {
    archive.run("openssl", "genrsa", "-out", "key.pem", "2048");
    archive.run(archive.path("bin/package-repository"), "key.pem", "repository");
    HttpServer repository =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    repository.createContext(
        "/repository/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            Files.copy(
                Path.of(folder + exchange.getRequestURI().getPath()), exchange.getResponseBody());
          }
        });
    repository.start();
    try {
      String url = "http://127.0.0.1:" + repository.getAddress().getPort() + "/repository";
      for (String command : List.of("add-repo sanko " + url, "install sanko")) {
        String line = "%s/bin/java %s -cp %s org.apache.solr.cli.SolrCLI package %s --solr-url %s";
        archive.run(
            line.formatted(
                    CloudNode.JAVA_HOME,
                    String.join(" ", CloudNode.JAVA_OPTIONS),
                    Built.plainSolr("9.10.1"),
                    command,
                    solrUrl)
                .split(" "));
      }
    } finally {
      repository.stop(0);
    }
  }
}
