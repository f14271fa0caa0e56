package sanko.link;

import java.util.Arrays;
import java.util.List;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Names;
import sanko.normalize.Pages;
import sanko.normalize.Reference;
import sanko.normalize.Role;

/**
 * Records and references from one line: "authors | year | title | venue | volume | pages | DOI".
 */
public final class Records {
  private Records() {}

  /** Authors are parted by semicolons. */
  public static Publication record(String id, String line) {
    String[] parts = Arrays.copyOf(line.split("\\|"), 7);
    Arrays.setAll(parts, i -> parts[i] == null || parts[i].isBlank() ? null : parts[i].strip());
    List<String> authors = parts[0] == null ? List.of() : List.of(parts[0].split("; "));
    Integer year = parts[1] == null ? null : Integer.valueOf(parts[1]);
    return new Publication(
        id, null, parts[2], authors, year, parts[3], parts[4], null, parts[5], parts[6]);
  }

  static Work work(String line) {
    return Work.of(record("id", line));
  }

  /** A reference parsed just as the line says, rightly or not, so that no model is involved. */
  public static Reference reference(String line) {
    Publication parts = record("", line);
    String printed = String.join(". ", line.replaceAll("(\\s*\\|)+", "|").split("\\|\\s*"));
    return Reference.builder(printed)
        .names(Role.AUTHOR, parts.authors().stream().map(Names::parseOne).toList())
        .issued(parts.year() == null ? Issued.UNKNOWN : new Issued(parts.year(), 0, 0))
        .set(Field.TITLE, text(parts.title()))
        .set(Field.CONTAINER, text(parts.journal()))
        .set(Field.VOLUME, text(parts.volume()))
        .set(Field.PAGES, Pages.normalize(text(parts.pages())))
        .set(Field.DOI, text(parts.doi()))
        .build();
  }

  private static String text(String part) {
    return part == null ? "" : part;
  }
}
