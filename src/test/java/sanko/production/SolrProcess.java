package sanko.production;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.TestCertificate;

/** Solr in a process of its own, on loopback. */
public final class SolrProcess implements AutoCloseable {
  private static final String SOLR_XML =
      """
      <solr>
        <solrcloud>
          <str name="host">127.0.0.1</str>
          <int name="hostPort">%d</int>
          <str name="hostContext">solr</str>
        </solrcloud>
      </solr>
      """;

  private final Path home;
  private final int port;
  private final List<String> command = new ArrayList<>();
  private Process process;
  private TestCertificate certificate;

  /** With the classes of this process, Sanko's among them. */
  public static SolrProcess withSanko(Path home, String... options) throws IOException {
    String classPath = System.getProperty("java.class.path");
    return new SolrProcess(home, System.getProperty("java.home"), classPath, List.of(options));
  }

  SolrProcess(Path home, String javaHome, String classPath, List<String> options)
      throws IOException {
    this.home = home;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.writeString(home.resolve("solr.xml"), SOLR_XML.formatted(port));
    Path launcher = Files.createDirectories(home.resolve("launcher/sanko/production"));
    try (InputStream code = PlainSolr.class.getResourceAsStream("PlainSolr.class")) {
      Files.copy(code, launcher.resolve("PlainSolr.class"), REPLACE_EXISTING);
    }
    command.add(javaHome + "/bin/java");
    command.addAll(options);
    command.addAll(
        List.of(
            "-Djetty.port=" + port,
            "-Dsolr.solr.home=" + home,
            "-Dsolr.install.dir=" + home,
            "-Djava.io.tmpdir=" + home,
            "-Dsolr.log.dir=" + home,
            "-cp",
            home.resolve("launcher") + File.pathSeparator + classPath,
            PlainSolr.class.getName()));
  }

  /** Adds a core with Sanko's own configset, before the start, and returns its conf folder. */
  public Path addLibrary(String name) throws IOException {
    Path copy = Files.createDirectories(home.resolve(name).resolve("conf"));
    for (String file : List.of("solrconfig.xml", "managed-schema.xml")) {
      try (InputStream in = getClass().getResourceAsStream("/sanko/solr-config/conf/" + file)) {
        Files.copy(in, copy.resolve(file));
      }
    }
    Files.writeString(copy.resolveSibling("core.properties"), "");
    return copy;
  }

  /**
   * Has Solr speak only TLS, and demand this certificate of its clients. Call it before the start.
   */
  void requireTls(TestCertificate own) {
    certificate = own;
    command.add(1, "-Dsolr.jetty.https.port=" + port);
    for (String store : List.of("keyStore", "trustStore")) {
      command.add(1, "-Djavax.net.ssl.%s=%s".formatted(store, own.keys()));
      command.add(1, "-Djavax.net.ssl.%sPassword=%s".formatted(store, TestCertificate.PASSWORD));
    }
  }

  /** The options with which a command reaches a core. */
  List<String> options(String core, String... more) {
    List<String> options = new ArrayList<>(certificate == null ? List.of() : certificate.options());
    options.add("--solr=" + url(core));
    options.addAll(List.of(more));
    return options;
  }

  SolrConnection connect(String core, String... more) throws IOException {
    return TestCertificate.connect(TestCertificate.ENVIRONMENT, options(core, more));
  }

  /** Starts Solr, or starts it again, and waits until the core answers. */
  public SolrConnection start(String core) throws IOException, InterruptedException {
    startNode();
    SolrConnection solr = connect(core);
    try {
      solr.count("*:*");
    } catch (IOException e) {
      throw new IOException(e.getMessage() + "\n" + log(), e);
    }
    return solr;
  }

  /** Returns a connection to the node's admin handlers, once they answer. */
  SolrConnection startNode() throws IOException, InterruptedException {
    process =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("solr.log").toFile())
            .start();
    SolrConnection solr = connect("admin");
    for (int tries = 0; ; tries++) {
      try {
        solr.get("cores", SolrConnection.params());
        return solr;
      } catch (IOException e) {
        if (!process.isAlive() || tries == 600 || !e.getMessage().contains("cannot reach")) {
          throw new IOException(e.getMessage() + "\n" + log(), e);
        }
        Thread.sleep(200);
      }
    }
  }

  public String url(String core) {
    return (certificate == null ? "http" : "https") + "://127.0.0.1:" + port + "/solr/" + core;
  }

  /** What Solr has printed: its errors. */
  public String log() throws IOException {
    return Files.readString(home.resolve("solr.log"));
  }

  public long pid() {
    return process.pid();
  }

  /** As {@code kill -9} does. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() throws IOException {
    if (process != null) {
      kill();
      System.err.print(log());
    }
  }
}
