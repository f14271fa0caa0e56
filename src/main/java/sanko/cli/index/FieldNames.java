package sanko.cli.index;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sanko.cli.client.SolrConnection;
import sanko.cli.client.SolrRefusal;
import sanko.cli.live.LiveConfig;
import sanko.document.Publication;
import sanko.solr.Installation;
import sanko.solr.update.Input;
import sanko.solr.update.Options;

/** Puts a document's parts into the fields that the core's processor reads. */
record FieldNames(String key, Options options) {
  /** A user who may write but not read the configuration gets the default names. */
  static FieldNames of(SolrConnection solr, PrintWriter messages) throws IOException {
    try {
      LiveConfig config = new LiveConfig(solr);
      if (!config.hasProcessor()) {
        messages.println("sanko: this core will not parse references; see sanko install");
      }
      return new FieldNames(solr.uniqueKey(), new Installation(config.givenOptions()).options());
    } catch (SolrRefusal refusal) {
      if (refusal.status() != 403) {
        throw refusal;
      }
      return new FieldNames("id", new Installation(Map.of()).options());
    }
  }

  Map<String, Object> fields(Publication document) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(key, document.id());
    put(fields, Input.TEXT, document.text());
    put(fields, Input.TITLE, document.title());
    put(fields, Input.AUTHORS, document.authors().isEmpty() ? null : document.authors());
    put(fields, Input.YEAR, document.year());
    put(fields, Input.JOURNAL, document.journal());
    put(fields, Input.VOLUME, document.volume());
    put(fields, Input.ISSUE, document.issue());
    put(fields, Input.PAGES, document.pages());
    put(fields, Input.DOI, document.doi());
    return fields;
  }

  private void put(Map<String, Object> fields, Input input, @Nullable Object value) {
    if (value != null) {
      options.fields(input).stream()
          .min(comparing(name -> name.contains("*")))
          .ifPresent(name -> fields.putIfAbsent(name.replace("*", "text"), value));
    }
  }
}
