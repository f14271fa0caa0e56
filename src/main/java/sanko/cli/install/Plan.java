package sanko.cli.install;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;

/** Changes to a core's schema and configuration, with what the operator should know of them. */
public final class Plan {
  final List<Change> schema = new ArrayList<>();
  final List<Change> config = new ArrayList<>();
  final List<String> notes = new ArrayList<>();

  /** What takes the configuration back, should the core not load with it. */
  final List<Change> rollback = new ArrayList<>();

  Plan() {}

  public boolean changesSchema() {
    return !schema.isEmpty();
  }

  public boolean changesConfig() {
    return !config.isEmpty();
  }

  public List<String> describeSchema() {
    return Change.describe(schema);
  }

  public List<String> describeConfig() {
    return Change.describe(config);
  }

  public List<String> notes() {
    return notes;
  }

  public String schemaXml() {
    return Xml.schema(schema);
  }

  public String configXml() {
    return Xml.config(config);
  }

  public void applySchema(SolrConnection solr) throws IOException {
    try {
      Change.send(solr, "schema", schema);
    } catch (IOException e) {
      throw explained(e);
    }
  }

  /** Solr saves a configuration before it tries it, and would not start again with a bad one. */
  public void applyConfig(SolrConnection solr) throws IOException {
    try {
      Change.send(solr, "config", config);
    } catch (IOException e) {
      try {
        Change.send(solr, "config", rollback);
      } catch (IOException nothingWasSaved) {
        e.addSuppressed(nothingWasSaved);
      }
      throw explained(e);
    }
  }

  private static SankoException explained(IOException e) {
    String message = String.valueOf(e.getMessage());
    if (message.matches(
        "(?i).*(loading|load) class.*sanko.*|.*init failure for.*sanko_references.*")) {
      String jar = System.getProperty("sanko.plugin", "the plugin jar");
      message =
          "Solr cannot find Sanko: copy " + jar + " to <solr_home>/lib on each node and restart it";
    }
    return new SankoException(message, e);
  }
}
