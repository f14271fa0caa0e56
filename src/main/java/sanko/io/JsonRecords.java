package sanko.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.document.Publication;

/** Sanko's own JSON form of a document or catalogue record. */
final class JsonRecords {
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)\\d{4}(?!\\d)");

  private JsonRecords() {}

  static Publication read(JsonNode record) {
    String id = value(record, "id");
    if (id == null) {
      throw new SankoException("the record has no \"id\"");
    }
    return read(id, record);
  }

  static Publication read(String id, JsonNode record) {
    return new Publication(
        id,
        record.hasNonNull("text") ? String.join("\n", values(record, "text")) : null,
        value(record, "title"),
        authors(record),
        year(value(record, "year")),
        value(record, "journal"),
        value(record, "volume"),
        value(record, "issue"),
        value(record, "pages"),
        value(record, "doi"));
  }

  /** The year in "2010", "2010-03-01" or "March 2010"; null in "n.d.". */
  static @Nullable Integer year(@Nullable String date) {
    Matcher year = YEAR.matcher(date == null ? "" : date);
    return year.find() ? Integer.valueOf(year.group()) : null;
  }

  private static List<String> authors(JsonNode record) {
    List<String> names = values(record, "authors");
    return (record.path("authors").isTextual() ? List.of(names.get(0).split(";")) : names)
        .stream().map(String::strip).filter(name -> !name.isEmpty()).toList();
  }

  /** The key's value or, as Solr exports them, the first of a list; null if blank. */
  static @Nullable String value(JsonNode record, String key) {
    List<String> values = values(record, key);
    return values.isEmpty() || values.get(0).isBlank() ? null : values.get(0).strip();
  }

  private static List<String> values(JsonNode record, String key) {
    JsonNode node = record.path(key);
    List<String> values = new ArrayList<>();
    for (JsonNode value : node.isArray() ? node : List.of(node)) {
      if (value.isContainerNode()) {
        throw new SankoException("\"" + key + "\" must be text, a number or a list of them");
      }
      if (!value.isNull() && !value.isMissingNode()) {
        values.add(value.asText());
      }
    }
    return values;
  }
}
