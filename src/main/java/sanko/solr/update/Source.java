package sanko.solr.update;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrInputDocument;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.normalize.Identifiers;
import sanko.solr.store.Header;

/** A whole document's inputs, read under the operator's field names. */
record Source(Options options, SolrInputDocument document) {
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)[12]\\d{3}(?!\\d)");

  boolean has(Input input) {
    return !values(input).isEmpty();
  }

  /** The values of all the input's fields. */
  List<String> values(Input input) {
    return valuesByField(input).stream().flatMap(List::stream).toList();
  }

  /** The values of each of the input's fields that has any. */
  List<List<String>> valuesByField(Input input) {
    List<List<String>> fields = new ArrayList<>();
    for (String name : options.present(input, document.getFieldNames())) {
      Collection<Object> given = document.getFieldValues(name);
      List<String> values = new ArrayList<>();
      for (Object value : given == null ? List.of() : given) {
        if (value != null && !(value instanceof SolrDocumentBase)) {
          values.add(text(value));
        }
      }
      values.removeIf(String::isBlank);
      if (!values.isEmpty()) {
        fields.add(values);
      }
    }
    return fields;
  }

  /** What a header kept of an input, to stand in for a field that the index does not store. */
  static List<?> kept(Header header, Input input) {
    Publication record = header.record();
    Object value =
        switch (input) {
          case TEXT, REFERENCES -> null;
          case TITLE -> record.title();
          case AUTHORS -> record.authors();
          case YEAR -> record.year();
          case JOURNAL -> record.journal();
          case VOLUME -> record.volume();
          case ISSUE -> record.issue();
          case PAGES -> record.pages();
          case DOI -> record.doi();
          case PARENT -> header.parent();
          case CORRECTIONS -> header.corrections();
        };
    return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
  }

  Header header(String id, String status, String model) {
    Publication record =
        new Publication(
            id,
            null,
            first(Input.TITLE),
            valuesByField(Input.AUTHORS).stream().findFirst().orElse(List.of()),
            first(Input.YEAR, Source::year),
            first(Input.JOURNAL),
            first(Input.VOLUME),
            first(Input.ISSUE),
            first(Input.PAGES),
            first(Input.DOI, Source::doi));
    String parent = first(Input.PARENT);
    return new Header(
        record, id.equals(parent) ? null : parent, status, model, values(Input.CORRECTIONS));
  }

  private @Nullable String first(Input input) {
    return first(input, value -> value);
  }

  private <T> @Nullable T first(Input input, Function<String, @Nullable T> reader) {
    return values(input).stream().map(reader).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private static String text(Object value) {
    return value instanceof Date date
        ? date.toInstant().atOffset(ZoneOffset.UTC).toLocalDate().toString()
        : value.toString();
  }

  private static @Nullable Integer year(String date) {
    Matcher year = YEAR.matcher(date);
    return year.find() ? Integer.valueOf(year.group()) : null;
  }

  /** Hosts keep DOIs among other identifiers. */
  private static @Nullable String doi(String identifier) {
    String doi = Identifiers.doi(identifier);
    return doi.isEmpty() ? null : doi;
  }
}
