package sanko.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import sanko.normalize.Field;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.ReferenceType;
import sanko.normalize.Role;
import sanko.text.Chars;

/** BibTeX entries in UTF-8, with keys that are unique within one output. */
final class Bibtex implements ReferenceWriter.Renderer {
  private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";

  private final Map<String, Integer> keyCounts = new HashMap<>();

  @Override
  public String render(Reference reference, int number) {
    ReferenceType type = reference.type();
    StringBuilder entry = new StringBuilder("@" + entryType(reference) + "{" + key(reference));
    for (Role role : Role.values()) {
      append(entry, CslNames.of(role), names(reference.names(role)));
    }
    for (Field field : Field.values()) {
      append(entry, fieldName(field, reference), value(field, reference.get(field)));
    }
    append(entry, "archiveprefix", reference.has(Field.ARXIV) ? "arXiv" : "");
    if (type == ReferenceType.THESIS && !reference.has(Field.INSTITUTION)) {
      append(entry, "school", escape(reference.get(Field.PUBLISHER)));
    }
    append(entry, "year", reference.year() == 0 ? "" : Integer.toString(reference.year()));
    int month = reference.issued().month();
    entry.append(month == 0 ? "" : ",\n  month = " + MONTHS.substring(3 * month - 3, 3 * month));
    append(entry, "annote", escape(reference.raw()));
    return entry.append("\n}\n\n").toString();
  }

  private static String entryType(Reference reference) {
    return switch (reference.type()) {
      case JOURNAL_ARTICLE -> "article";
      case CONFERENCE_PAPER -> "inproceedings";
      case BOOK -> "book";
      case CHAPTER -> "incollection";
      case THESIS ->
          reference.get(Field.NOTE).matches("(?is).*(master|m\\.? ?sc?\\b|修士).*")
              ? "mastersthesis"
              : "phdthesis";
      case REPORT -> "techreport";
      case WEB_PAGE, OTHER -> "misc";
    };
  }

  /** Empty for a field that BibTeX has no place for. */
  private static String fieldName(Field field, Reference reference) {
    return switch (field) {
      case MARKER -> "";
      case TITLE -> "title";
      case CONTAINER ->
          switch (reference.type()) {
            case JOURNAL_ARTICLE -> "journal";
            case WEB_PAGE, OTHER -> "howpublished";
            default -> "booktitle";
          };
      case EVENT -> "eventtitle";
      case SERIES -> "series";
      case VOLUME -> "volume";
      case ISSUE -> "number";
      case PAGES -> "pages";
      case PUBLISHER -> "publisher";
      case LOCATION -> "address";
      case INSTITUTION -> reference.type() == ReferenceType.THESIS ? "school" : "institution";
      case DOI -> "doi";
      case URL -> "url";
      case ARXIV -> "eprint";
      case PMID -> "pmid";
      case PMCID -> "pmcid";
      case ISBN -> "isbn";
      case IDENTIFIER -> reference.has(Field.ISSUE) ? "eid" : "number";
      case NOTE -> "note";
    };
  }

  private static String value(Field field, String text) {
    return switch (field) {
      // Styles print these verbatim, so they take URL escapes and not TeX's.
      case DOI, URL -> text.replace("\\", "%5C").replace("{", "%7B").replace("}", "%7D");
      case PAGES -> escape(text).replace("-", "--");
      case TITLE -> keepCapitals(escape(text));
      default -> escape(text);
    };
  }

  /** Braces words such as "DNA", which a style would otherwise lower. */
  private static String keepCapitals(String title) {
    return title.replaceAll(
        "(?<![\\p{L}\\p{N}\\\\])([\\p{L}\\p{N}]+?\\p{Lu}[\\p{L}\\p{N}]*+)", "{$1}");
  }

  private static String names(List<Name> names) {
    StringJoiner list = new StringJoiner(" and ");
    for (Name name : names) {
      String family = escape(name.family());
      if (name.organisation() || name.given().isEmpty()) {
        list.add("{" + escape(name.fullFamily()) + "}");
      } else {
        list.add(
            (name.particle().isEmpty() ? family : escape(name.particle()) + " " + family)
                + (name.suffix().isEmpty() ? "" : ", " + escape(name.suffix()))
                + ", "
                + escape(name.given()));
      }
    }
    return list.toString();
  }

  private static String escape(String text) {
    StringBuilder tex = new StringBuilder(text.length() + 8);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&', '%', '$', '#', '_' -> tex.append('\\').append(c);
        // BibTeX counts a brace even after a backslash.
        case '{' -> tex.append("\\textbraceleft{}");
        case '}' -> tex.append("\\textbraceright{}");
        case '\\' -> tex.append("\\textbackslash{}");
        case '~' -> tex.append("\\textasciitilde{}");
        case '^' -> tex.append("\\textasciicircum{}");
        default -> tex.append(Chars.kind(c) == Chars.SPACE ? ' ' : c);
      }
    }
    return tex.toString();
  }

  /** "smith2001", then "smith2001-2". */
  private String key(Reference reference) {
    StringBuilder key = new StringBuilder();
    String family = reference.creators().isEmpty() ? "" : reference.creators().get(0).family();
    for (int i = 0; i < family.length() && key.length() < 20; i++) {
      char c = Chars.fold(family.charAt(i));
      key.append(c >= 'a' && c <= 'z' ? c : "");
    }
    key.append(key.isEmpty() ? "ref" : "").append(reference.year() == 0 ? "" : reference.year());
    int count = keyCounts.merge(key.toString(), 1, Integer::sum);
    return count == 1 ? key.toString() : key + "-" + count;
  }

  private static void append(StringBuilder entry, String name, String value) {
    if (!name.isEmpty() && !value.isEmpty()) {
      entry.append(",\n  ").append(name).append(" = {").append(value).append('}');
    }
  }
}
