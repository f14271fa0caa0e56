package sanko.find;

import static sanko.find.Buckets.doubling;
import static sanko.find.Buckets.flag;

import java.util.Arrays;
import sanko.crf.Extraction;
import sanko.crf.Features;

/** Describes each line by its own text, for the model that says how much it looks like citing. */
final class LineFeatures {
  private static final long[] COUNTED = {
    Symbol.setOf(Symbol.INITIAL, Symbol.INITIALS),
    Symbol.setOf(Symbol.LOCATOR, Symbol.EDITOR, Symbol.VENUE, Symbol.PUBLISHER, Symbol.PLACE),
    Symbol.setOf(Symbol.DOT, Symbol.COMMA, Symbol.COLON),
    Symbol.setOf(Symbol.SMALL_NUMBER, Symbol.NUMBER),
    Symbol.setOf(Symbol.PROSE, Symbol.LONG_HIRAGANA),
    Symbol.setOf(Symbol.LOWER, Symbol.FUNCTION, Symbol.HIRAGANA),
    Symbol.YEAR.bit,
    Symbol.BACK_MATTER.bit
  };

  private static final long[] COUNTS_OF =
      Arrays.stream(Symbol.ALL).mapToLong(LineFeatures::countsOf).toArray();

  private LineFeatures() {}

  static Extraction of(Stretch stretch) {
    return new Extraction(stretch.size(), features -> add(stretch, features));
  }

  private static void add(Stretch stretch, Features features) {
    Symbols symbols = stretch.symbols;
    long[] pairsSeen = new long[Long.SIZE];
    for (int n = 0; n < stretch.size(); n++) {
      int first = symbols.lineStart(n);
      int end = symbols.lineStart(n + 1);
      int size = doubling(end - first);
      Arrays.fill(pairsSeen, 0);
      features.reserve(Math.min(end - first, Long.SIZE * Long.SIZE));
      for (int i = first + 1; i < end; i++) {
        int row = symbols.get(i - 1).index;
        if (!symbols.get(i).in(pairsSeen[row])) {
          pairsSeen[row] |= symbols.get(i).bit;
          features.add(1, symbols.get(i - 1).code, symbols.get(i).code);
        }
      }
      features.add(2, size, flag(stretch.lines.is(stretch.line(n), Lines.IN_PARAGRAPH)));
      features.add(3, stretch.first(n).code, size);
      features.add(4, symbols.pattern(first, Math.min(end, first + 3)));
      features.add(5, symbols.pattern(first, Math.min(end, first + 5)));
      features.add(6, stretch.last(n).code, size);
      features.add(7, symbols.pattern(Math.max(first, end - 3), end));
      features.add(8, symbols.pattern(first - 2, first + 1));
      features.add(9, symbols.pattern(end - 1, end + 2));
      long counts = counts(symbols, first, end);
      for (int set = 0; set < COUNTED.length; set++) {
        features.add(20 + set, Math.min(counts >>> (Byte.SIZE * set) & 0xFF, 6), size);
      }
      features.applyTo(n);
    }
  }

  /** A byte for each counted set. No line is long enough to fill one. */
  private static long counts(Symbols symbols, int first, int end) {
    long counts = 0;
    for (int i = first; i < end; i++) {
      counts += COUNTS_OF[symbols.get(i).index];
    }
    return counts;
  }

  private static long countsOf(Symbol symbol) {
    long counts = 0;
    for (int set = 0; set < COUNTED.length; set++) {
      counts |= (long) flag(symbol.in(COUNTED[set])) << (Byte.SIZE * set);
    }
    return counts;
  }
}
