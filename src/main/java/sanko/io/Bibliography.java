package sanko.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.document.Publication;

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
    } catch (JsonProcessingException e) {
      problems.add(JsonLines.located(e));
    } catch (SankoException | IOException e) {
      problems.add(String.valueOf(e.getMessage()));
    }
    return new Bibliography(entries, problems);
  }

  /** CSL-JSON items or Sanko's own records: one, an array, or one after another. */
  private static List<Entry> json(Path file, String text) throws IOException {
    List<Entry> entries = new ArrayList<>();
    JsonLines.forEachItem(
        text,
        (item, line) -> {
          if (!item.isObject()) {
            throw new SankoException("expected CSL-JSON items or records, as objects");
          }
          Publication record =
              JsonRecords.read(
                  item, file.toAbsolutePath().normalize() + "#" + (entries.size() + 1));
          if (!record.equals(Publication.of(record.id(), null))) {
            entries.add(new Entry(record, item.path("file").asText("")));
          }
        });
    return entries;
  }

  static @Nullable String orNull(String value) {
    return value.isBlank() ? null : value.strip();
  }
}
