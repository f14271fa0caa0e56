package sanko.solr.update;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.EntryType;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;

/** Writes Sanko's fields into whole documents and atomic updates. */
final class Annotator {
  private final Options options;
  private final DocumentReader reader;
  private final String entryField;
  private final SolrQueryRequest request;
  private final BiConsumer<String, String> unmatched;

  /** Tells {@code unmatched} the id and the text of each correction that fits no reference. */
  Annotator(DocumentReader reader, SolrQueryRequest request, BiConsumer<String, String> unmatched) {
    this.options = reader.pipeline().options();
    this.reader = reader;
    this.entryField = EntryType.fieldIn(request.getSchema());
    this.request = request;
    this.unmatched = unmatched;
  }

  /** Whether the document or update has a field that Sanko reads or writes. */
  boolean concerns(SolrInputDocument document) {
    return Arrays.stream(Input.values()).anyMatch(input -> touches(document, input))
        || touchesOutput(document);
  }

  void annotate(SolrInputDocument document) {
    String id = id(document);
    Source source = new Source(options, document);
    values(id, source, reader.read(id, source, unmatched(id)))
        .forEach(
            (field, value) -> {
              document.removeField(field);
              if (value != null) {
                document.setField(field, value);
              }
            });
  }

  /**
   * Adds the operations that bring Sanko's fields up to date with an atomic update.
   *
   * @param old the document as Solr will read it back, without its unstored fields
   */
  void annotate(SolrInputDocument update, SolrInputDocument old) {
    String id = id(update);
    Object value = old.getFieldValue(entryField);
    Entry entry = value == null ? null : Entry.ofValue(value);
    Source source = new Source(options, merge(update, old, entry));
    boolean forced = touchesOutput(update);
    Reading reading;
    if (entry == null
        || touches(update, Input.TEXT)
        || touches(update, Input.REFERENCES)
        || (forced && (source.has(Input.TEXT) || source.has(Input.REFERENCES)))) {
      reading = reader.read(id, source, unmatched(id));
    } else if (forced || touches(update, Input.CORRECTIONS)) {
      reading = reader.reread(id, Reading.of(entry), source, unmatched(id));
    } else {
      reading = Reading.of(entry);
    }
    values(id, source, reading)
        .forEach((field, each) -> update.setField(field, Collections.singletonMap("set", each)));
  }

  /** The inputs as they will be, with what the entry kept in place of unstored fields. */
  private SolrInputDocument merge(
      SolrInputDocument update, SolrInputDocument old, @Nullable Entry entry) {
    String key = request.getSchema().getUniqueKeyField().getName();
    SolrInputDocument changes = new SolrInputDocument(key, id(update));
    SolrInputDocument merged = old.deepCopy();
    merged.setField(key, id(update));
    for (Input input : Input.values()) {
      List<String> touched = options.present(input, update.getFieldNames());
      touched.forEach(field -> changes.put(field, update.getField(field).deepCopy()));
      if (entry != null
          && !options.fields(input).isEmpty()
          && !new Source(options, old).has(input)) {
        String field = touched.isEmpty() ? options.fields(input).get(0) : touched.get(0);
        merged.setField(field, new ArrayList<>(Source.kept(entry.header(), input)));
      }
    }
    return new AtomicUpdateDocumentMerger(request).merge(changes, merged);
  }

  /** By field; null where the field is to have no value. */
  private Map<String, @Nullable Object> values(String id, Source source, Reading reading) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    options
        .outputs()
        .forEach(
            (output, field) -> {
              List<?> all = OutputValues.of(output, reading, reader.pipeline().facets());
              Object value = output.multiValued() ? new ArrayList<>(all) : all.get(0);
              values.put(field, all.isEmpty() ? null : value);
            });
    Header header = source.header(id, reading.status(), reading.model());
    values.put(entryField, Entry.encode(header, reading.references()));
    return values;
  }

  private boolean touches(SolrInputDocument document, Input input) {
    return !options.present(input, document.getFieldNames()).isEmpty();
  }

  private boolean touchesOutput(SolrInputDocument document) {
    Collection<String> fields = document.getFieldNames();
    return fields.contains(entryField) || !Collections.disjoint(fields, options.outputs().values());
  }

  /** Empty for a child document whose id Solr has yet to make. */
  String id(SolrInputDocument document) {
    return Objects.toString(request.getSchema().printableUniqueKey(document), "");
  }

  private Consumer<String> unmatched(String id) {
    return correction -> unmatched.accept(id, correction);
  }
}
