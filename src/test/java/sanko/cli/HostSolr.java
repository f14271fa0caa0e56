package sanko.cli;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import sanko.cli.client.SolrConnection;
import sanko.web.EmbeddedSolr;
import sanko.web.LocalServer;

/** A Solr over HTTP whose cores are like those of the hosts, before Sanko is installed. */
final class HostSolr implements BeforeAllCallback, AfterAllCallback {
  private static final Path HOSTS = Path.of("src/test/resources/sanko/hosts");

  private Path home;
  private LocalServer server;
  private int cores;

  record Run(int status, String out, String err) {}

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    home = Files.createTempDirectory("sanko-hosts");
    server = new LocalServer(0);
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    EmbeddedSolr solr = new EmbeddedSolr(home);
    server.start(solr);
    solr.awaitCores();
  }

  Core create(String host) throws IOException {
    return create(host, HOSTS.resolve(host));
  }

  Core create(String host, Path configuration) throws IOException {
    String name = host + ++cores;
    Path conf = Files.createDirectories(home.resolve(name).resolve("conf"));
    PathUtils.copyDirectory(configuration, conf);
    Core core = new Core(name, conf, SolrConnection.to(server.url() + "solr/" + name));
    core.solr().get("../admin/cores", params("action", "CREATE", "name", name));
    return core;
  }

  static Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine(arguments)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Run(status, out.toString(), err.toString());
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    server.close();
    PathUtils.deleteDirectory(home);
  }

  record Core(String name, Path conf, SolrConnection solr) {
    Run sanko(String... arguments) {
      List<String> all = new ArrayList<>(List.of(arguments));
      all.add("--solr=" + solr.url());
      return run(all.toArray(String[]::new));
    }

    void add(List<? extends Map<String, ?>> documents) throws IOException {
      solr.update(params("commit", "true"), documents);
    }

    /** Edits a file as the printed XML says, and reloads the core. */
    void paste(String file, String xml) throws IOException {
      String text = Files.readString(conf.resolve(file));
      Matcher removal = Pattern.compile("<!-- Remove: (.*)/> -->").matcher(xml);
      while (removal.find()) {
        text = text.replaceFirst(Pattern.quote(removal.group(1)) + ".*/>", "");
      }
      int end = text.lastIndexOf("</");
      Files.writeString(conf.resolve(file), text.substring(0, end) + xml + text.substring(end));
      solr.get("../admin/cores", params("action", "RELOAD", "core", name));
    }

    /** The hits and scores of searches as the host makes them. */
    List<JsonNode> search(String... queries) throws IOException {
      String key = solr.uniqueKey();
      List<JsonNode> results = new ArrayList<>();
      for (String query : queries) {
        var search = params("q", query, "fl", key + ",score", "rows", "99", "sort", key + " asc");
        results.add(solr.form("select", search).at("/response/docs"));
      }
      return results;
    }
  }
}
