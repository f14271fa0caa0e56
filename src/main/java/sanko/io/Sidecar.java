package sanko.io;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.io.Bibliography.Entry;
import sanko.text.Chars;

/** A bibliography beside some documents, which may hold their metadata. Thread-safe. */
final class Sidecar {
  /** A title in a text file is looked for in this many lines from the top. */
  private static final int TITLE_LINES = 8;

  private static final int LEAST_TITLE_LETTERS = 10;

  private final Path file;
  private final List<Publication> records;
  private final List<String> problems;

  /** By "kind:value"; a key that two records share names neither. */
  private final Map<String, @Nullable Publication> byKey = new HashMap<>();

  private final Set<String> usedIds = ConcurrentHashMap.newKeySet();

  Sidecar(Path file, Bibliography bibliography) {
    List<Entry> entries = bibliography.entries();
    this.problems = bibliography.problems();
    this.file = file;
    this.records = entries.stream().map(Entry::record).toList();
    for (Entry entry : entries) {
      Publication record = entry.record();
      Stream.concat(
              attachmentKeys(entry.attachments()),
              Stream.of("id:" + record.id(), doiKey(record.doi()), titleKey(record.title())))
          .distinct()
          .filter(key -> !key.isEmpty())
          .forEach(key -> byKey.put(key, byKey.containsKey(key) ? null : record));
    }
  }

  /** The record of the document at an absolute path, if there is one. */
  @Nullable Publication recordOf(Path path, Publication document) {
    Publication found =
        records.size() == 1 && problems.isEmpty() && isNamedAfter(path)
            ? records.get(0)
            : keys(path, document).map(byKey::get).filter(r -> r != null).findFirst().orElse(null);
    if (found != null) {
      usedIds.add(found.id());
    }
    return found;
  }

  /** The records that no document has claimed so far. */
  List<Publication> unused() {
    return records.stream().filter(record -> !usedIds.contains(record.id())).toList();
  }

  List<String> problems() {
    return problems;
  }

  private boolean isNamedAfter(Path document) {
    Path stem = file.resolveSibling(FileKind.stem(file));
    return stem.equals(document) || stem.equals(document.resolveSibling(FileKind.stem(document)));
  }

  /** The surest first. */
  private Stream<String> keys(Path path, Publication document) {
    Stream.Builder<String> keys = Stream.builder();
    keys.add(fileKey(path.toString()));
    keys.add(fileKey(file.resolveSibling("").relativize(path).toString()));
    keys.add("name:" + fileKey(String.valueOf(path.getFileName())));
    keys.add(doiKey(document.doi()));
    // A citation key names a work; a bare number may be any record's.
    keys.add(FileKind.stem(path).matches("\\d+") ? "" : "id:" + FileKind.stem(path));
    keys.add(titleKey(document.title()));
    // Zotero names a file "Author - Year - Title".
    keys.add(titleKey(FileKind.stem(path).replaceFirst("^.*? - \\d{4} - ", "")));
    String text = document.text() == null ? "" : document.text();
    List<String> top =
        text.substring(0, Math.min(text.length(), 2000))
            .lines()
            .filter(line -> !line.isBlank())
            .limit(TITLE_LINES)
            .toList();
    for (int start = 0; start < top.size(); start++) {
      for (int end = Math.min(start + 4, top.size()); end > start; end--) {
        keys.add(titleKey(String.join(" ", top.subList(start, end))));
      }
    }
    return keys.build();
  }

  /** Exports list files as "path;path" or as "description:path:type;…". */
  private static Stream<String> attachmentKeys(String attachments) {
    return Stream.of(attachments.split("(?<!\\\\)[;:]", -1))
        .map(part -> part.replace("\\:", ":").replace("\\_", "_").replaceAll("\\\\+", "/"))
        .filter(part -> part.contains("."))
        .flatMap(
            part ->
                Stream.of(
                    fileKey(part), "name:" + fileKey(part.substring(part.lastIndexOf('/') + 1))));
  }

  /** macOS decomposes the accents in file names. */
  private static String fileKey(String path) {
    return "file:" + Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
  }

  private static String doiKey(@Nullable String doi) {
    return doi == null
        ? ""
        : "doi:" + doi.substring(Math.max(0, doi.indexOf("10."))).toLowerCase(Locale.ROOT);
  }

  private static String titleKey(@Nullable String title) {
    String letters = title == null ? "" : Chars.letters(title);
    return letters.length() < LEAST_TITLE_LETTERS ? "" : "title:" + letters;
  }
}
