package sanko.parse;

import java.util.Arrays;
import java.util.Locale;
import sanko.SankoException;

/** The fields of a printed reference. A whole book's title is {@link #TITLE}. */
@SuppressWarnings("EnumOrdinal")
public enum Label {
  AUTHOR,
  EDITOR,
  TRANSLATOR,
  TITLE,
  BOOKTITLE,
  JOURNAL,
  CONFERENCE,
  SERIES,
  VOLUME,
  ISSUE,
  PAGES,
  PUBLISHER,
  LOCATION,
  INSTITUTION,
  DATE,
  DOI,
  URL,
  IDENTIFIER,
  NOTE,
  MARKER;

  private final String id = name().toLowerCase(Locale.ROOT);

  /** The name in files and on the command line. */
  public String id() {
    return id;
  }

  /** This label in a set of labels that is held as bits. */
  public int bit() {
    return 1 << ordinal();
  }

  /** The label with this name, in any letter case. */
  public static Label of(String id) {
    for (Label label : values()) {
      if (label.id.equalsIgnoreCase(id)) {
        return label;
      }
    }
    throw new SankoException(
        "unknown label \"%s\"; the labels are %s"
            .formatted(id, Arrays.stream(values()).map(Label::id).toList()));
  }
}
