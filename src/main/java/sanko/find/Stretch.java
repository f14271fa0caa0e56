package sanko.find;

import org.jspecify.annotations.Nullable;

/** Consecutive lines that passed the screen, read into symbols. They are indexed from 0 here. */
final class Stretch {
  final Lines lines;
  final Outline outline;
  final Symbols symbols;
  final Numbering numbering;

  private final int[] numbers;

  Stretch(Lines lines, Outline outline, int[] numbers) {
    this.lines = lines;
    this.outline = outline;
    this.numbers = numbers;
    symbols = new Symbols(lines, numbers);
    @Nullable Marker[] markers = new Marker[numbers.length];
    for (int n = 0; n < numbers.length; n++) {
      markers[n] = Marker.at(lines.text(), lines.start(numbers[n]), lines.end(numbers[n]));
    }
    numbering = new Numbering(markers);
  }

  int size() {
    return numbers.length;
  }

  /** The document's number for the nth line. */
  int line(int n) {
    return numbers[n];
  }

  int symbolCount(int n) {
    return symbols.lineStart(n + 1) - symbols.lineStart(n);
  }

  Symbol first(int n) {
    return symbols.get(symbols.lineStart(n));
  }

  Symbol last(int n) {
    return n < 0 ? Symbol.NOTHING : symbols.get(symbols.lineStart(n + 1) - 1);
  }

  /** How many of the line's symbols are in a set. */
  int count(int n, long set) {
    int count = 0;
    for (int i = symbols.lineStart(n); i < symbols.lineStart(n + 1); i++) {
      count += symbols.get(i).in(set) ? 1 : 0;
    }
    return count;
  }
}
