package sanko.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A document with its own metadata or, without text, a catalogue record. What is unknown is null.
 *
 * @param authors each as "Family, Given", or as printed where the parts are unknown
 */
public record Publication(
    String id,
    @Nullable String text,
    @Nullable String title,
    List<String> authors,
    @Nullable Integer year,
    @Nullable String journal,
    @Nullable String volume,
    @Nullable String issue,
    @Nullable String pages,
    @Nullable String doi) {

  public Publication {
    authors = List.copyOf(authors);
  }

  /** A document with no metadata. */
  public static Publication of(String id, @Nullable String text) {
    return new Publication(id, text, null, List.of(), null, null, null, null, null, null);
  }

  /** This record's metadata on another id and text. */
  public Publication describing(String otherId, @Nullable String otherText) {
    return describing(of(otherId, otherText));
  }

  /** The document with this record's metadata. It keeps a title or DOI that the record lacks. */
  public Publication describing(Publication document) {
    return new Publication(
        document.id,
        document.text,
        title != null ? title : document.title,
        authors,
        year,
        journal,
        volume,
        issue,
        pages,
        doi != null ? doi : document.doi);
  }
}
