package sanko.cli.live;

import static sanko.cli.client.SolrConnection.params;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.solr.client.solrj.util.ClientUtils;
import sanko.SankoException;
import sanko.cli.client.SolrConnection;
import sanko.solr.Installation;
import sanko.solr.ReferenceField;
import sanko.solr.update.Output;

/** A core or collection as it was at one moment. */
public record LiveCore(
    SolrConnection solr, LiveSchema schema, LiveConfig config, Set<String> usedFields) {

  public static LiveCore read(SolrConnection solr) throws IOException {
    return new LiveCore(solr, new LiveSchema(solr), new LiveConfig(solr), UsedFields.of(solr));
  }

  /** What Sanko needs here, given the options that its processor now has. */
  public Installation installation() {
    return new Installation(config.givenOptions());
  }

  /** The field that keeps the parsed references, which may have any name. */
  public Optional<String> dataField() {
    return schema.declared().values().stream()
        .filter(field -> schema.classOf(field).endsWith(ReferenceField.class.getName()))
        .map(LiveField::name)
        .findFirst();
  }

  /** The names of the fields that Sanko has or would add. */
  public Set<String> sankoFields() {
    return sankoFields(installation());
  }

  public Set<String> sankoFields(Installation installation) {
    Set<String> names = new LinkedHashSet<>();
    installation.fields().forEach(field -> names.add(String.valueOf(field.get("name"))));
    dataField().ifPresent(names::add);
    return names;
  }

  public String output(Output output) {
    String field = installation().options().outputs().get(output);
    if (field == null) {
      throw new SankoException("this needs the processor's " + output.option() + ", which is off");
    }
    return field;
  }

  /** The query for documents that the model which Solr now uses has not parsed. */
  public String notReadByPresentModel() throws IOException {
    String model = solr.get("citations", params("view", "about")).required("model").asText();
    return "+*:* -%s:%s"
        .formatted(
            ClientUtils.escapeQueryChars(output(Output.MODEL)),
            ClientUtils.escapeQueryChars(model));
  }
}
