package sanko.find;

import static sanko.find.Buckets.doubling;
import static sanko.find.Buckets.flag;

import java.util.Arrays;
import sanko.text.Chars;
import sanko.text.Hashes;

/** What can be seen at each seam of a list: how the text before it ends and how it goes on. */
final class SeamTraits {
  private static final long NAME_PARTS =
      Symbol.setOf(
          Symbol.INITIAL,
          Symbol.INITIALS,
          Symbol.CAPITALS,
          Symbol.CAPITALISED,
          Symbol.PARTICLE,
          Symbol.AND,
          Symbol.OTHERS,
          Symbol.COMMA,
          Symbol.SEMICOLON,
          Symbol.SLASH,
          Symbol.DASH,
          Symbol.LONG_DASH,
          Symbol.OPEN,
          Symbol.CLOSE,
          Symbol.EDITOR,
          Symbol.SAME,
          Symbol.SHORT_KANJI,
          Symbol.KANJI,
          Symbol.MIDDLE_DOT,
          Symbol.CASELESS);
  private static final long ABBREVIATED =
      Symbol.setOf(Symbol.INITIAL, Symbol.INITIALS, Symbol.OTHERS, Symbol.EDITOR, Symbol.SAME);
  private static final int LONGEST_NAMES = 120;

  private final Seams seams;
  private final Symbols symbols;
  private final Lines lines;

  /** How many years stand before each symbol, and where each is. */
  private final int[] yearsBefore;

  private final int[] years;
  private final int width;
  private final int[] namesEnd;

  SeamTraits(Seams seams) {
    this.seams = seams;
    symbols = seams.symbols;
    lines = seams.lines;
    yearsBefore = new int[symbols.count() + 1];
    years = new int[symbols.count()];
    for (int i = 0; i < symbols.count(); i++) {
      years[yearsBefore[i]] = i;
      yearsBefore[i + 1] = yearsBefore[i] + flag(symbols.get(i) == Symbol.YEAR);
    }
    int[] widths = new int[seams.lineCount()];
    Arrays.setAll(widths, n -> printedWidth(seams.lineNumber(n)));
    Arrays.sort(widths);
    width = widths[widths.length * 4 / 5];
    namesEnd = new int[seams.count()];
    Arrays.setAll(namesEnd, seam -> endOfNames(seams.firstWord(seam)));
  }

  /** How many years stand between two seams. */
  int years(int from, int to) {
    return yearsBefore[seams.symbol(to)] - yearsBefore[seams.symbol(from)];
  }

  /** In symbols, or -1. */
  int toNextYear(int seam) {
    int first = seams.firstWord(seam);
    return yearsBefore[first] == yearsBefore[symbols.count()]
        ? -1
        : years[yearsBefore[first]] - first;
  }

  int sinceYear(int seam) {
    int first = seams.symbol(seam);
    return yearsBefore[first] == 0 ? -1 : first - years[yearsBefore[first] - 1];
  }

  /** The first symbols after the marker. */
  long opening(int seam, int length) {
    int first = seams.firstWord(seam);
    return symbols.pattern(first, first + length);
  }

  /** The last symbols before the seam. */
  long ending(int seam, int length) {
    return symbols.pattern(seams.symbol(seam) - length, seams.symbol(seam));
  }

  /** How many symbols at the seam could be a list of names. */
  int namesLength(int seam) {
    return namesEnd[seam] - seams.firstWord(seam);
  }

  /** How those names close, such as "(", year, ")", ":". */
  long afterNames(int seam, int length) {
    return symbols.pattern(namesEnd[seam] - 1, namesEnd[seam] + length);
  }

  /** Whether the names at the start of the line above run on over this seam. */
  boolean isAmongNames(int seam) {
    int above = seam - 1;
    while (above > 0 && seam - above < 8 && seams.kind(above) == Seams.INSIDE) {
      above--;
    }
    return above >= 0 && namesEnd[above] > seams.symbol(seam);
  }

  /** How full the line above is, in tenths of the list's width. */
  int fullnessAbove(int seam) {
    int n = seams.listLine(seam);
    if (n == 0
        || seams.kind(seam) != Seams.LINE
        || lines.is(seams.lineNumber(n - 1), Lines.IN_PARAGRAPH)) {
      return -1;
    }
    return Math.min(10 * printedWidth(seams.lineNumber(n - 1)) / width, 11);
  }

  /** How full the seam's own line is, in fifths. */
  int fullness(int seam) {
    int line = seams.line(seam);
    return lines.is(line, Lines.IN_PARAGRAPH) ? -1 : Math.min(5 * printedWidth(line) / width, 6);
  }

  /** The line's indent against those of the lines above and below. */
  int indentation(int seam) {
    int n = seams.listLine(seam);
    if (seams.kind(seam) != Seams.LINE) {
      return -1;
    }
    int indent = lines.indent(seams.lineNumber(n));
    int above = n == 0 ? indent : lines.indent(seams.lineNumber(n - 1));
    int below = n + 1 == seams.lineCount() ? indent : lines.indent(seams.lineNumber(n + 1));
    return 3 * (Integer.signum(indent - above) + 1) + Integer.signum(indent - below) + 1;
  }

  boolean isIndented(int seam) {
    return lines.indent(seams.line(seam)) > 0;
  }

  /** An empty line or other matter above the seam. */
  int spacing(int seam) {
    return seams.kind(seam) != Seams.LINE
        ? -1
        : 2 * Math.min(doubling(seams.follows(seams.listLine(seam))), 4)
            + flag(lines.is(seams.line(seam), Lines.AFTER_BLANK));
  }

  /** The marker's style if it counts on from others, else whether there is one. */
  long marking(int seam) {
    Marker marker = seams.numbering.marker(seam);
    return marker == null
        ? 0
        : Hashes.mix(0, marker.style(), flag(seams.numbering.isChained(seam)));
  }

  /** The first letters, as a number that sorts like them; 0 if the seam opens with none. */
  long sortKey(int seam) {
    int first = seams.firstWord(seam);
    String text = lines.text();
    long key = 0;
    int at = first < symbols.count() ? symbols.offset(first) : text.length();
    for (int letters = 0; letters < 3; letters++) {
      boolean letter = at < text.length() && Chars.kind(text.charAt(at)) > Chars.DIGIT;
      key = key << Character.SIZE | (letter ? Chars.fold(text.charAt(at++)) : 0);
    }
    return key;
  }

  private int endOfNames(int first) {
    int i = first;
    while (i < first + LONGEST_NAMES
        && (symbols.get(i).in(NAME_PARTS)
            || (symbols.get(i) == Symbol.DOT && symbols.get(i - 1).in(ABBREVIATED)))) {
      i++;
    }
    return i;
  }

  /** Japanese characters take the room of two. */
  private int printedWidth(int line) {
    int printed = lines.length(line);
    String text = lines.text();
    for (int at = lines.start(line); at < lines.end(line); at++) {
      printed += flag(text.charAt(at) >= '\u3000');
    }
    return printed;
  }
}
