package sanko.normalize;

import java.util.function.Consumer;

/** Settles on the date of publication among the dates of one reference. */
final class DateReader {
  private static final Keywords ACCESS =
      new Keywords(
          "accessed access retrieved cited visited viewed downloaded consulted acesso acessado"
              + " consulte consultado consultato recuperado zugriff abgerufen обращения");

  private final Consumer<String> notes;
  private Issued issued = Issued.UNKNOWN;
  private String yearless = "";

  DateReader(Consumer<String> notes) {
    this.notes = notes;
  }

  /** The first year counts. A month may stand apart from it; the day of access is only a note. */
  void add(String printed, String before) {
    String cue = before + printed;
    if (ACCESS.occurIn(cue) || Text.containsAny(cue, "参照", "閲覧", "アクセス")) {
      notes.accept(Punctuation.trim(Text.clean(cue)));
      return;
    }
    Issued date = Dates.parse(printed);
    if (date.year() == 0) {
      yearless = printed;
    } else if (issued.year() == 0 || (issued.month() == 0 && date.year() == issued.year())) {
      issued = date;
    }
  }

  /** A conference paper with no date takes the year in its conference's name. */
  Issued issued(ReferenceType type, String container) {
    if (issued.year() == 0 && type == ReferenceType.CONFERENCE_PAPER) {
      return new Issued(Dates.parse(container).year(), 0, 0);
    }
    return issued.month() == 0 && !yearless.isEmpty()
        ? Dates.parse(yearless, issued.year())
        : issued;
  }
}
