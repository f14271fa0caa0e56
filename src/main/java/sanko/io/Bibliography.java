package sanko.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.format.CslJson;
import sanko.normalize.Name;
import sanko.normalize.Reference;

/**
 * A reference manager's export, in BibTeX or CSL-JSON.
 *
 * @param problems why parts of it, or all of it, could not be read
 */
record Bibliography(List<Entry> entries, List<String> problems) {
  /**
   * One record.
   *
   * @param attachments the paths of the files that it describes, as the export lists them
   */
  record Entry(Publication record, String attachments) {}

  static final Bibliography EMPTY = new Bibliography(List.of(), List.of());

  static Bibliography read(Path file) {
    List<Entry> entries = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    String text = TextFiles.read(file);
    try {
      entries.addAll(
          FileKind.of(file) == FileKind.BIBTEX
              ? BibTex.read(text, problems::add)
              : json(file, text));
    } catch (SankoException | IOException e) {
      problems.add(String.valueOf(e.getMessage()));
    }
    return new Bibliography(entries, problems);
  }

  /** CSL-JSON items or Sanko's own records: one, an array, or one after another. */
  private static List<Entry> json(Path file, String text) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (JsonNode value : JsonLines.parseAll(text)) {
      for (JsonNode item : value.isArray() ? value : List.of(value)) {
        if (!item.isObject()) {
          throw new SankoException("expected CSL-JSON items or records, as objects");
        }
        String fallbackId = file.toAbsolutePath().normalize() + "#" + (entries.size() + 1);
        String id = Objects.requireNonNullElse(JsonRecords.value(item, "id"), fallbackId);
        Publication record = isCsl(item) ? csl(id, item) : JsonRecords.read(id, item);
        if (!record.equals(Publication.of(id, null))) {
          entries.add(new Entry(record, item.path("file").asText("")));
        }
      }
    }
    return entries;
  }

  private static boolean isCsl(JsonNode item) {
    return !item.has("text")
        && (item.path("author").isArray()
            || item.has("issued")
            || item.has("container-title")
            || item.has("DOI"));
  }

  private static Publication csl(String id, JsonNode item) throws IOException {
    Reference read;
    try (JsonParser json = item.traverse()) {
      json.nextToken();
      read = CslJson.read(json);
    }
    return new Publication(
        id,
        null,
        orNull(read.title().replaceAll("</?(i|b|sup|sub|span)\\b[^>]*>", "")),
        read.creators().stream().map(Name::inverted).toList(),
        JsonRecords.year(item.path("issued").toString()),
        orNull(read.container()),
        orNull(read.volume()),
        orNull(read.issue()),
        orNull(read.pages()),
        orNull(read.doi()));
  }

  static @Nullable String orNull(String value) {
    return value.isBlank() ? null : value.strip();
  }
}
