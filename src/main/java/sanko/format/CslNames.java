package sanko.format;

import sanko.normalize.Field;
import sanko.normalize.ReferenceType;
import sanko.normalize.Role;

/** What CSL 1.0.2 calls Sanko's fields, roles and types. */
final class CslNames {
  private CslNames() {}

  static String of(Field field) {
    return switch (field) {
      case MARKER -> "citation-label";
      case TITLE -> "title";
      case CONTAINER -> "container-title";
      case EVENT -> "event-title";
      case SERIES -> "collection-title";
      case VOLUME -> "volume";
      case ISSUE -> "issue";
      case PAGES -> "page";
      case PUBLISHER -> "publisher";
      case LOCATION -> "publisher-place";
      case INSTITUTION -> "institution";
      case DOI, URL, PMID, PMCID, ISBN -> field.name();
      case ARXIV -> "arxiv";
      case IDENTIFIER -> "number";
      case NOTE -> "note";
    };
  }

  /** CSL has no variable for these, so they stand in "custom". */
  static boolean isCustom(Field field) {
    return field == Field.INSTITUTION || field == Field.ARXIV;
  }

  static String of(Role role) {
    return switch (role) {
      case AUTHOR -> "author";
      case EDITOR -> "editor";
      case TRANSLATOR -> "translator";
    };
  }

  static String of(ReferenceType type) {
    return switch (type) {
      case JOURNAL_ARTICLE -> "article-journal";
      case CONFERENCE_PAPER -> "paper-conference";
      case BOOK -> "book";
      case CHAPTER -> "chapter";
      case THESIS -> "thesis";
      case REPORT -> "report";
      case WEB_PAGE -> "webpage";
      case OTHER -> "document";
    };
  }
}
