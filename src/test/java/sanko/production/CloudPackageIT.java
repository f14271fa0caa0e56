package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sanko.cli.client.SolrConnection.params;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.solr.common.cloud.SolrZkClient;
import org.apache.solr.common.cloud.ZkMaintenanceUtils;
import org.apache.solr.security.Sha256AuthenticationProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.client.SolrConnection;

/** Sanko comes, as a package, to a SolrCloud that has two shards, documents and a password. */
@Timeout(900)
class CloudPackageIT {
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final String QUICK = "-XX:TieredStopAtLevel=1";

  /** PlainSolr does not speak HTTP/2. */
  private static final String HTTP_1 = "-Dsolr.http1=true";

  @TempDir Path folder;
  @TempDir Path home;
  private Unpacked archive;
  private String books;

  @Test
  void installsBackfillsAndUndoes() throws Exception {
    String solrJars = Built.plainSolr("9.10.1");
    List<String> options =
        List.of(
            QUICK,
            HTTP_1,
            "-DzkRun",
            "-Dzookeeper.admin.enableServer=false",
            "-Denable.packages=true");
    Files.writeString(home.resolve("zoo.cfg"), "tickTime=4000\n");
    try (Unpacked unpacked = new Unpacked(folder);
        SolrProcess process = new SolrProcess(home, JAVA_HOME, solrJars, options)) {
      archive = unpacked;
      books = process.url("books");
      SolrConnection admin = process.startNode();
      try (SolrZkClient zooKeeper = zooKeeper()) {
        Path configset = Path.of("src/test/resources/sanko/hosts/managed");
        ZkMaintenanceUtils.uploadToZK(zooKeeper, configset, "/configs/books", null);
        admin.get("collections", params("action", "CREATE", "name", "books", "numShards", "2"));
        archive.run(
            archive.path("bin/sanko"),
            "index",
            archive.path("examples/library"),
            "--solr=" + books);
        installPackage(solrJars, books.replace("/solr/books", ""));
        requirePassword(zooKeeper);
      }

      sanko("install", "--package=sanko");
      sanko("backfill");
      assertThat(archive.messages()).contains("Parsed 28 documents");
      assertThat(sanko("doctor")).contains("27 ok", "Nothing is wrong.");
      assertThat(sanko("links").lines().filter(link -> link.contains(",fog-nets,"))).hasSize(15);
      sanko("install", "--undo");
      assertThat(archive.messages()).contains("Removed.");
    }
  }

  private SolrZkClient zooKeeper() {
    return new SolrZkClient.Builder()
        .withUrl("127.0.0.1:" + (URI.create(books).getPort() + 1000))
        .withTimeout(60, TimeUnit.SECONDS)
        .build();
  }

  private void installPackage(String solrJars, String solrUrl) throws Exception {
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
        String line =
            "%s/bin/java %s %s -cp %s org.apache.solr.cli.SolrCLI package %s --solr-url %s";
        archive.run(
            line.formatted(JAVA_HOME, QUICK, HTTP_1, solrJars, command, solrUrl).split(" "));
      }
    } finally {
      repository.stop(0);
    }
  }

  private void requirePassword(SolrZkClient zooKeeper) throws Exception {
    Files.writeString(folder.resolve("password"), "tide\n");
    String security =
        """
        {"authentication": {"class": "solr.BasicAuthPlugin", "credentials": {"ann": "%s"}}}"""
            .formatted(Sha256AuthenticationProvider.getSaltedHashedValue("tide"));
    zooKeeper.setData("/security.json", security.getBytes(UTF_8), true);
    while (isOpen()) {
      Thread.sleep(100);
    }
  }

  private boolean isOpen() {
    try {
      return SolrConnection.to(books).count("*:*") >= 0;
    } catch (IOException e) {
      return !e.getMessage().contains("valid user and password");
    }
  }

  private String sanko(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(archive.path("bin/sanko")));
    command.addAll(List.of(arguments));
    command.addAll(List.of("--solr=" + books, "--user=ann", "--password-file=password"));
    return archive.run(command.toArray(String[]::new));
  }
}
