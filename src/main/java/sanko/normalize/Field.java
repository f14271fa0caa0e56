package sanko.normalize;

/** The values of a {@link Reference} that are plain text. */
public enum Field {
  MARKER,
  TITLE,
  /** The journal, the proceedings, or the book that holds a chapter. */
  CONTAINER,
  /** The conference, when the container is something else. */
  EVENT,
  SERIES,
  VOLUME,
  ISSUE,
  /** "2871-2876", "S41-S49", "e1004" or "3-5, 9". */
  PAGES,
  PUBLISHER,
  LOCATION,
  INSTITUTION,
  /** Bare and in its printed case: "10.5555/Abc". */
  DOI,
  URL,
  /** Without prefix or version: "1711.00042" or "hep-th/9807001". */
  ARXIV,
  PMID,
  PMCID,
  /** Without hyphens. */
  ISBN,
  /** Any other identifier, such as a report's number. */
  IDENTIFIER,
  NOTE
}
