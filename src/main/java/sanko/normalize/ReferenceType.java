package sanko.normalize;

import java.util.Locale;

/** The kind of work that a reference cites. */
public enum ReferenceType {
  JOURNAL_ARTICLE,
  CONFERENCE_PAPER,
  BOOK,
  CHAPTER,
  THESIS,
  REPORT,
  WEB_PAGE,
  OTHER;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', ' ');

  /** The name that users see, in facets too: "journal article". */
  public String id() {
    return id;
  }
}
