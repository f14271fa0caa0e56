package sanko.find;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The references that a text holds.
 *
 * @param references each as printed, with its list marker and on one line
 */
public record Finding(List<String> references, Status status) {

  public Finding {
    references = List.copyOf(references);
  }

  static Finding nothing(Status status) {
    return new Finding(List.of(), status);
  }

  /** Whether references were found or, if not, why. */
  public enum Status {
    OK("ok"),
    /** The text is readable and cites nothing. */
    NONE("none"),
    EMPTY("empty"),
    /** Mostly control characters or undecodable bytes. */
    BINARY("binary"),
    /** Over {@link ReferenceFinder#MAX_CHARACTERS}; nothing was read. */
    TOO_LONG("too_long"),
    /** Over {@link ReferenceFinder#MAX_REFERENCES}; that many, from the start, are kept. */
    TOO_MANY("too_many");

    private final String id;

    Status(String id) {
      this.id = id;
    }

    /** The name in output and in the field ref_status. */
    public String id() {
      return id;
    }

    /** Why references may have been lost, or null if the whole text was read. */
    public @Nullable String problem() {
      return switch (this) {
        case OK, NONE, EMPTY -> null;
        case BINARY -> "binary data, not text";
        case TOO_LONG -> "over the limit of " + ReferenceFinder.MAX_CHARACTERS + " characters";
        case TOO_MANY ->
            "only the first " + ReferenceFinder.MAX_REFERENCES + " references are kept";
      };
    }
  }
}
