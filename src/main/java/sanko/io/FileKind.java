package sanko.io;

import java.nio.file.Path;
import java.util.Locale;

/** How a file is read, by its name. */
enum FileKind {
  PDF,
  TEXT,
  JSON_LINES,
  BIBTEX,
  JSON,
  /** Skipped in a folder; when named itself, told by its first bytes. */
  UNKNOWN;

  static FileKind of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".pdf" -> PDF;
      case ".txt", ".text" -> TEXT;
      case ".jsonl", ".ndjson" -> JSON_LINES;
      case ".bib", ".bibtex" -> BIBTEX;
      case ".json" -> JSON;
      default -> UNKNOWN;
    };
  }

  boolean isBibliography() {
    return this == BIBTEX || this == JSON;
  }

  /** The file's name without its extension. */
  static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
