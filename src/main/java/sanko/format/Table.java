package sanko.format;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sanko.normalize.Field;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.text.Chars;

/** Tab-separated rows for a spreadsheet, {@code cut} or {@code column -t}. */
final class Table {
  static final String HEADING =
      "authors\tyear\ttitle\tcontainer\tvolume\tissue\tpages\tpublisher\tdoi\turl\ttype\tconfidence\traw\n";

  private Table() {}

  static String row(Reference reference) {
    return Stream.of(
            reference.creators().stream().map(Name::inverted).collect(Collectors.joining("; ")),
            reference.year() == 0 ? "" : Integer.toString(reference.year()),
            reference.title(),
            reference.container(),
            reference.volume(),
            reference.issue(),
            reference.pages(),
            reference.issuer(),
            reference.doi(),
            reference.get(Field.URL),
            reference.type().id(),
            String.format(Locale.ROOT, "%.2f", reference.confidence()),
            reference.raw())
        .map(Table::cell)
        .collect(Collectors.joining("\t", "", "\n"));
  }

  /** A spreadsheet would run a cell that starts as a formula does; an apostrophe keeps it text. */
  private static String cell(String value) {
    String text = oneLine(value).strip();
    if (!text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0) {
      text = '\'' + text;
    }
    return text.indexOf('"') < 0 ? text : '"' + text.replace("\"", "\"\"") + '"';
  }

  /** Turns tabs, line ends and other control characters into spaces. */
  static String oneLine(String value) {
    char[] text = value.toCharArray();
    for (int i = 0; i < text.length; i++) {
      text[i] = Chars.kind(text[i]) == Chars.SPACE ? ' ' : text[i];
    }
    return new String(text);
  }
}
