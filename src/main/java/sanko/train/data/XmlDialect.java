package sanko.train.data;

import java.util.Objects;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.parse.Label;

/** The XML formats of labelled references, each known by the element that holds one. */
enum XmlDialect {
  ANYSTYLE,
  TEI,
  JATS;

  static @Nullable XmlDialect ofRecord(String element) {
    return switch (element) {
      case "sequence" -> ANYSTYLE;
      case "bibl" -> TEI;
      case "mixed-citation" -> JATS;
      default -> null;
    };
  }

  /** The label of the element at which the reader stands, or null for mere styling. */
  @Nullable Label label(XMLStreamReader element, String publicationType, Pieces before) {
    return switch (this) {
      case ANYSTYLE -> ofTag(element.getLocalName());
      case TEI -> tei(element, before);
      case JATS -> jats(element, publicationType, before);
    };
  }

  /** The label of one of AnyStyle's or Cora's tags. */
  static Label ofTag(String tag) {
    return switch (tag) {
      case "container-title" -> Label.BOOKTITLE;
      case "collection-title" -> Label.SERIES;
      case "citation-number" -> Label.MARKER;
      case "director", "producer" -> Label.AUTHOR;
      case "isbn", "pubmed", "arxiv" -> Label.IDENTIFIER;
      case "authority" -> Label.INSTITUTION;
      case "edition", "genre", "medium", "source", "tech", "unknown" -> Label.NOTE;
      default -> Label.of(tag);
    };
  }

  private static @Nullable Label tei(XMLStreamReader element, Pieces before) {
    String type = attribute(element, "type");
    return switch (element.getLocalName()) {
      case "author" -> Label.AUTHOR;
      case "editor" ->
          attribute(element, "role").equals("translator") ? Label.TRANSLATOR : Label.EDITOR;
      case "title" ->
          switch (attribute(element, "level")) {
            case "j" -> Label.JOURNAL;
            case "s" -> Label.SERIES;
            case "m" -> before.has(Label.TITLE) ? Label.BOOKTITLE : Label.TITLE;
            default -> Label.TITLE;
          };
      case "biblScope" -> scope(type + attribute(element, "unit"));
      case "meeting" -> Label.CONFERENCE;
      case "date" -> Label.DATE;
      case "publisher" -> Label.PUBLISHER;
      case "pubPlace" -> Label.LOCATION;
      case "orgName" -> type.equals("collaboration") ? Label.AUTHOR : Label.INSTITUTION;
      case "idno" -> type.equalsIgnoreCase("doi") ? Label.DOI : Label.IDENTIFIER;
      case "ptr", "ref" -> Label.URL;
      case "note", "edition" -> Label.NOTE;
      case "label" -> Label.MARKER;
      default -> null;
    };
  }

  private static Label scope(String unit) {
    return switch (unit) {
      case "vol", "volume" -> Label.VOLUME;
      case "issue", "number" -> Label.ISSUE;
      case "pp", "page", "pages" -> Label.PAGES;
      case "" -> throw new SankoException("<biblScope> has no unit");
      default -> Label.NOTE;
    };
  }

  private static @Nullable Label jats(
      XMLStreamReader element, String publicationType, Pieces before) {
    boolean doi =
        (attribute(element, "pub-id-type") + attribute(element, "ext-link-type")).equals("doi");
    return switch (element.getLocalName()) {
      case "person-group" ->
          switch (attribute(element, "person-group-type")) {
            case "editor", "guest-editor", "compiler" -> Label.EDITOR;
            case "translator", "transed" -> Label.TRANSLATOR;
            default -> Label.AUTHOR;
          };
      case "name", "string-name", "collab", "etal" -> Label.AUTHOR;
      case "article-title", "chapter-title", "part-title", "data-title" -> Label.TITLE;
      case "source" ->
          publicationType.equals("journal") || publicationType.isEmpty()
              ? Label.JOURNAL
              : before.has(Label.TITLE) ? Label.BOOKTITLE : Label.TITLE;
      case "conf-name" -> Label.CONFERENCE;
      case "series" -> Label.SERIES;
      case "volume" -> Label.VOLUME;
      case "issue", "supplement" -> Label.ISSUE;
      case "fpage", "lpage", "page-range", "elocation-id" -> Label.PAGES;
      case "year", "month", "day", "season", "date", "string-date", "conf-date" -> Label.DATE;
      case "publisher-name" -> Label.PUBLISHER;
      case "publisher-loc", "conf-loc" -> Label.LOCATION;
      case "institution" -> Label.INSTITUTION;
      case "pub-id", "isbn", "issn", "patent" -> doi ? Label.DOI : Label.IDENTIFIER;
      case "ext-link", "uri" -> doi ? Label.DOI : Label.URL;
      case "edition", "date-in-citation" -> Label.NOTE;
      case "label" -> Label.MARKER;
      default -> null;
    };
  }

  /** What a typesetter puts before an element that directly follows another. */
  String separatorBefore(String element) {
    return switch (element) {
      case "lpage" -> "-";
      case "name", "string-name", "collab", "etal" -> ", ";
      case "italic", "bold", "sup", "sub", "sc", "hi" -> "";
      default -> this == TEI ? "" : " ";
    };
  }

  static String attribute(XMLStreamReader element, String name) {
    return Objects.requireNonNullElse(element.getAttributeValue(null, name), "");
  }
}
