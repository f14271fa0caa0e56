package sanko.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.format.CslJson;
import sanko.normalize.Name;
import sanko.normalize.Reference;

/**
 * A document or catalogue record in Sanko's own JSON form, with keys in any case, or in CSL-JSON.
 */
final class JsonRecords {
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)\\d{4}(?!\\d)");

  private JsonRecords() {}

  static Publication read(JsonNode record) {
    return read(record, null);
  }

  static Publication read(JsonNode item, @Nullable String fallbackId) {
    ObjectNode record = JsonLines.JSON.createObjectNode();
    for (var property : item.properties()) {
      String key = property.getKey().strip().toLowerCase(Locale.ROOT);
      if (key.equals(property.getKey()) || !item.has(key)) {
        record.set(key, property.getValue());
      }
    }
    String own = value(record, "id");
    String id = own != null ? own : fallbackId;
    if (id == null) {
      throw new SankoException("the record has no \"id\"");
    }
    boolean isCsl =
        Stream.of("text", "authors", "year", "journal", "pages", "doi").noneMatch(item::has)
            && (item.path("author").path(0).isObject()
                || Stream.of("issued", "container-title", "page").anyMatch(item::has));
    return isCsl ? csl(id, item) : own(id, record);
  }

  private static Publication csl(String id, JsonNode item) {
    Reference read = CslJson.fromJson(item.toString());
    return new Publication(
        id,
        null,
        Bibliography.orNull(read.title().replaceAll("</?(i|b|sup|sub|span)\\b[^>]*>", "")),
        read.creators().stream().map(Name::inverted).toList(),
        year(item.path("issued").toString()),
        Bibliography.orNull(read.container()),
        Bibliography.orNull(read.volume()),
        Bibliography.orNull(read.issue()),
        Bibliography.orNull(read.pages()),
        Bibliography.orNull(read.doi()));
  }

  private static Publication own(String id, JsonNode record) {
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
  private static @Nullable String value(JsonNode record, String key) {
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
