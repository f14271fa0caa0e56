package sanko.format;

import java.util.Locale;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.Role;

/** RIS records, with the tags that Zotero and EndNote read. */
final class Ris {
  private final StringBuilder record = new StringBuilder();

  private Ris() {}

  static String record(Reference reference) {
    Ris ris = new Ris();
    ris.tag("TY", type(reference));
    ris.names("AU", reference, Role.AUTHOR);
    ris.names("ED", reference, Role.EDITOR);
    ris.names("A4", reference, Role.TRANSLATOR);
    ris.tag("TI", reference.title());
    ris.tag("T2", reference.container());
    ris.tag("T3", reference.get(Field.SERIES));
    ris.date(reference.issued());
    ris.tag("VL", reference.volume());
    ris.tag("IS", reference.issue());
    boolean several = reference.pages().contains(",");
    ris.tag("SP", several ? reference.pages() : reference.firstPage());
    ris.tag("EP", several ? "" : reference.lastPage());
    ris.tag("PB", reference.issuer());
    ris.tag("CY", reference.get(Field.LOCATION));
    ris.tag("DO", reference.doi());
    ris.tag("UR", reference.get(Field.URL));
    ris.tag("SN", reference.get(Field.ISBN));
    ris.tag("AN", reference.get(Field.PMID));
    ris.tag("C2", reference.get(Field.PMCID));
    ris.tag("M1", reference.get(Field.IDENTIFIER));
    ris.tag("N1", reference.has(Field.ARXIV) ? "arXiv:" + reference.get(Field.ARXIV) : "");
    ris.tag("N1", reference.get(Field.NOTE));
    ris.tag("N1", "Cited as: " + reference.raw());
    return ris.record.append("ER  - \r\n\r\n").toString();
  }

  private static String type(Reference reference) {
    return switch (reference.type()) {
      case JOURNAL_ARTICLE -> "JOUR";
      case CONFERENCE_PAPER -> "CPAPER";
      case BOOK -> "BOOK";
      case CHAPTER -> "CHAP";
      case THESIS -> "THES";
      case REPORT -> "RPRT";
      case WEB_PAGE -> "ELEC";
      case OTHER -> "GEN";
    };
  }

  private void names(String tag, Reference reference, Role role) {
    for (Name name : reference.names(role)) {
      // A final comma keeps readers from inverting an organisation's name.
      tag(tag, name.organisation() ? name.family() + ',' : name.inverted());
    }
  }

  private void date(Issued date) {
    if (date.year() != 0) {
      tag("PY", Integer.toString(date.year()));
    }
    if (date.month() != 0) {
      String day = date.day() == 0 ? "" : String.format(Locale.ROOT, "%02d", date.day());
      tag("DA", String.format(Locale.ROOT, "%d/%02d/%s/", date.year(), date.month(), day));
    }
  }

  private void tag(String tag, String value) {
    if (!value.isEmpty()) {
      record.append(tag).append("  - ").append(Table.oneLine(value)).append("\r\n");
    }
  }
}
