package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.solr.common.cloud.SolrZkClient;
import org.apache.solr.common.cloud.ZkMaintenanceUtils;
import org.apache.solr.security.Sha256AuthenticationProvider;
import sanko.cli.client.SolrConnection;

/** A SolrCloud of one process, with its own ZooKeeper and with none of Sanko's classes. */
final class CloudNode implements AutoCloseable {
  static final String COLLECTION = "books";
  static final String JAVA_HOME = System.getProperty("java.home");

  /** PlainSolr does not speak HTTP/2. */
  static final List<String> JAVA_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-Dsolr.http1=true");

  final SolrProcess process;
  private final Path passwordFile;

  CloudNode(Path home) throws IOException, InterruptedException {
    List<String> options = new ArrayList<>(JAVA_OPTIONS);
    options.addAll(
        List.of("-DzkRun", "-Dzookeeper.admin.enableServer=false", "-Denable.packages=true"));
    Files.writeString(home.resolve("zoo.cfg"), "tickTime=4000\n");
    passwordFile = Files.writeString(home.resolve("password"), "tide\n");
    process = new SolrProcess(home, JAVA_HOME, Built.plainSolr("9.10.1"), options);
  }

  /** Starts Solr, and creates a collection of two shards that has no part of Sanko yet. */
  void start(String... replicas) throws Exception {
    SolrConnection admin = process.startNode();
    try (SolrZkClient zooKeeper = zooKeeper()) {
      Path configset = Path.of("src/test/resources/sanko/hosts/managed");
      ZkMaintenanceUtils.uploadToZK(zooKeeper, configset, "/configs/" + COLLECTION, null);
    }
    admin.get(
        "collections",
        params(replicas).set("action", "CREATE").set("name", COLLECTION).set("numShards", 2));
  }

  void requirePassword() throws Exception {
    String security =
        """
        {"authentication": {"class": "solr.BasicAuthPlugin", "credentials": {"ann": "%s"}}}"""
            .formatted(Sha256AuthenticationProvider.getSaltedHashedValue("tide"));
    try (SolrZkClient zooKeeper = zooKeeper()) {
      zooKeeper.setData("/security.json", security.getBytes(UTF_8), true);
    }
    while (isOpen()) {
      Thread.sleep(100);
    }
  }

  /** Runs a command of the archive on the collection, as the user, and returns its output. */
  String sanko(Unpacked archive, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(archive.path("bin/sanko")));
    command.addAll(List.of(arguments));
    command.addAll(process.options(COLLECTION, login()));
    return archive.run(command.toArray(String[]::new));
  }

  SolrConnection connect(String core) throws IOException {
    return process.connect(core, login());
  }

  private String[] login() {
    return new String[] {"--user=ann", "--password-file=" + passwordFile};
  }

  private boolean isOpen() {
    try {
      return process.connect(COLLECTION).count("*:*") >= 0;
    } catch (IOException e) {
      return !e.getMessage().contains("valid user and password");
    }
  }

  private SolrZkClient zooKeeper() {
    return new SolrZkClient.Builder()
        .withUrl("127.0.0.1:" + (URI.create(process.url(COLLECTION)).getPort() + 1000))
        .withTimeout(60, TimeUnit.SECONDS)
        .build();
  }

  @Override
  public void close() throws IOException {
    process.close();
  }
}
