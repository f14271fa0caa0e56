package sanko.find;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/** The places in a list where a reference may start, numbered in order. */
final class Seams {
  /** The start of a printed line. */
  static final int LINE = 0;

  /** Inside a printed line, after a semicolon or before a marker. */
  static final int INSIDE = 1;

  /** Inside a paragraph, where any sentence may be the next reference. */
  static final int RUN_ON = 2;

  private static final long ENDINGS =
      Symbol.setOf(
          Symbol.DOT,
          Symbol.IDEOGRAPHIC_STOP,
          Symbol.SEMICOLON,
          Symbol.CLOSE,
          Symbol.CLOSE_SQUARE,
          Symbol.LINK,
          Symbol.SMALL_NUMBER,
          Symbol.NUMBER,
          Symbol.LONG_NUMBER,
          Symbol.YEAR,
          Symbol.LOCATOR,
          Symbol.MONTH,
          Symbol.PUBLISHER,
          Symbol.PLACE,
          Symbol.ACCESS,
          Symbol.SLASH,
          Symbol.VENUE);

  private static final long AFTER_SURNAME = Symbol.setOf(Symbol.COMMA, Symbol.INITIALS);

  final Lines lines;
  final Symbols symbols;
  final Numbering numbering;

  private final int[] numbers;

  /** For each seam: its symbol, which of the list's lines it is in, and its kind. */
  private int[] fields = new int[3 * 64];

  private @Nullable Marker[] markers = new Marker[64];
  private int count;

  /** Takes the numbers of the lines that belong to lists. */
  Seams(Lines lines, int[] numbers) {
    this.lines = lines;
    this.numbers = numbers;
    symbols = new Symbols(lines, numbers);
    for (int n = 0; n < numbers.length; n++) {
      int line = numbers[n];
      boolean paragraph = lines.is(line, Lines.IN_PARAGRAPH);
      for (int i = symbols.lineStart(n); i < symbols.lineStart(n + 1); i++) {
        if (i == symbols.lineStart(n)
            && (n == 0 || !lines.is(line, Lines.WRAPPED) || follows(n) > 0)) {
          add(i, n, LINE);
        } else if (paragraph ? mayFollowEnding(i, n) : mayShareLine(i, n)) {
          add(i, n, paragraph ? RUN_ON : INSIDE);
        }
      }
    }
    numbering = new Numbering(Arrays.copyOf(markers, count));
  }

  int count() {
    return count;
  }

  /** The seam's first symbol; past the last seam, the end. */
  int symbol(int seam) {
    return seam < count ? fields[3 * seam] : symbols.count();
  }

  int kind(int seam) {
    return fields[3 * seam + 2];
  }

  int offset(int seam) {
    return symbols.offset(symbol(seam));
  }

  /** The seam's line in the document. */
  int line(int seam) {
    return numbers[listLine(seam)];
  }

  /** Which of the list's lines the seam is in. */
  int listLine(int seam) {
    return fields[3 * seam + 1];
  }

  int lineCount() {
    return numbers.length;
  }

  /** The document's number for one of the list's lines. */
  int lineNumber(int listLine) {
    return numbers[listLine];
  }

  /** How many lines of other matter stand before one of the list's lines. */
  int follows(int listLine) {
    return listLine == 0 ? lines.count() : numbers[listLine] - numbers[listLine - 1] - 1;
  }

  /** The first symbol after the seam's marker. */
  int firstWord(int seam) {
    Marker marker = markers[seam];
    int i = symbol(seam);
    while (marker != null
        && i < symbols.lineStart(listLine(seam) + 1)
        && symbols.offset(i) < marker.end()) {
      i++;
    }
    return i;
  }

  /** The text from one seam up to another, or to the end, on one line. */
  String text(int from, int to) {
    JoinedLines joined = new JoinedLines(lines.text());
    int last = to < count ? listLine(to) : numbers.length - 1;
    for (int n = listLine(from); n <= last; n++) {
      int start = n == listLine(from) ? offset(from) : lines.start(numbers[n]);
      joined.add(start, n == last && to < count ? offset(to) : lines.end(numbers[n]));
    }
    return joined.toString();
  }

  private boolean mayShareLine(int i, int n) {
    Symbol before = symbols.get(i - 1);
    if (before == Symbol.SEMICOLON) {
      return kindAt(i) >= Chars.UPPER || markerAt(i, n) != null;
    }
    Marker marker = before.in(ENDINGS) && isSetOff(i) ? markerAt(i, n) : null;
    return marker != null
        && marker.number() > 0
        && marker.style() != Marker.BARE
        && opensName(marker, n);
  }

  private boolean mayFollowEnding(int i, int n) {
    Symbol symbol = symbols.get(i);
    if (!isSetOff(i)) {
      return false;
    }
    Marker marker = kindAt(i) <= Chars.LOWER ? markerAt(i, n) : null;
    if (marker != null && (opensName(marker, n) || symbols.get(i + 1) == Symbol.PARTICLE)) {
      return true;
    }
    boolean opening =
        kindAt(i) >= Chars.UPPER
            || symbol == Symbol.PARTICLE
            || symbol == Symbol.LONG_DASH
            || symbol == Symbol.SAME
            || symbol == Symbol.QUOTE
            || symbol == Symbol.DASH;
    boolean afterInitial = symbols.get(i - 1) == Symbol.DOT && symbols.get(i - 2) == Symbol.INITIAL;
    return opening
        && (symbols.get(i - 1).in(ENDINGS)
            || (symbols.get(i + 1).in(AFTER_SURNAME) && symbols.get(i - 1) != Symbol.COMMA))
        && !(afterInitial && symbols.get(i + 1) != Symbol.COMMA);
  }

  /** After a space or, in text without spaces, a full stop. */
  private boolean isSetOff(int i) {
    char before = symbols.offset(i) == 0 ? ' ' : lines.text().charAt(symbols.offset(i) - 1);
    return Chars.kind(before) == Chars.SPACE
        || before == '．'
        || before == '。'
        || before == ';'
        || (symbols.get(i) == Symbol.OPEN_SQUARE && before == '.');
  }

  private boolean opensName(Marker marker, int n) {
    return marker.end() == lines.end(numbers[n])
        || marker.style() != Marker.BARE
        || Chars.kind(lines.text().charAt(marker.end())) >= Chars.UPPER;
  }

  private int kindAt(int i) {
    return Chars.kind(lines.text().charAt(symbols.offset(i)));
  }

  private @Nullable Marker markerAt(int i, int n) {
    return Marker.at(lines.text(), symbols.offset(i), lines.end(numbers[n]));
  }

  private void add(int symbol, int listLine, int kind) {
    if (count == markers.length) {
      markers = Arrays.copyOf(markers, 2 * count);
      fields = Arrays.copyOf(fields, 6 * count);
    }
    markers[count] = markerAt(symbol, listLine);
    fields[3 * count] = symbol;
    fields[3 * count + 1] = listLine;
    fields[3 * count++ + 2] = kind;
  }
}
