package sanko.find;

import sanko.text.Chars;

/** Takes a manuscript's line numbers off the start or the end of its lines. */
final class MarginNumbers {
  private static final int SHORTEST_RUN = 5;

  /** A page's header and number may stand between two numbered lines. */
  private static final int LONGEST_GAP = 5;

  private final Lines lines;
  private final String text;
  private final boolean leading;

  private MarginNumbers(Lines lines, boolean leading) {
    this.lines = lines;
    this.text = lines.text();
    this.leading = leading;
  }

  static void remove(Lines lines) {
    new MarginNumbers(lines, true).removeRuns();
    new MarginNumbers(lines, false).removeRuns();
  }

  private void removeRuns() {
    int first = 0;
    while (first < lines.count()) {
      int number = number(first);
      int last = first;
      int members = 1;
      for (int line = first + 1;
          number > 0 && line < lines.count() && line - last <= LONGEST_GAP;
          line++) {
        if (number(line) == number + members) {
          last = line;
          members++;
        }
      }
      // The numbers of a list or of notes skip the lines that an entry runs on to.
      boolean dense = members >= SHORTEST_RUN && 10 * members >= 8 * (last - first + 1);
      if (dense && (!leading || !isListOfOneLiners(first, last))) {
        strip(first, last, number);
      }
      first = members >= SHORTEST_RUN ? last + 1 : first + 1;
    }
  }

  private boolean isListOfOneLiners(int first, int last) {
    int dated = 0;
    int runOn = 0;
    for (int line = first; line <= last; line++) {
      dated += Screen.isDated(lines, line) ? 1 : 0;
      int word = Lines.skipSpaces(text, numberEdge(line), lines.end(line));
      boolean numbered = number(line) > 0;
      runOn +=
          numbered && (word == lines.end(line) || Chars.kind(text.charAt(word)) <= Chars.LOWER)
              ? 1
              : 0;
    }
    int count = last - first + 1;
    return dated == count || (4 * dated >= 3 * count && 8 * runOn < count);
  }

  private void strip(int first, int last, int firstNumber) {
    int expected = firstNumber;
    for (int line = first; line <= last; line++) {
      if (number(line) == expected) {
        expected++;
        int edge = numberEdge(line);
        lines.narrow(line, leading ? edge : lines.start(line), leading ? lines.end(line) : edge);
      }
    }
  }

  /** The line's bare first or last number, or 0. */
  private int number(int line) {
    int edge = numberEdge(line);
    int start = leading ? lines.start(line) : edge;
    int end = leading ? edge : lines.end(line);
    boolean bare =
        end - start == lines.length(line)
            || Chars.kind(text.charAt(leading ? edge : edge - 1)) == Chars.SPACE;
    return bare && end > start && end - start <= 5 ? Integer.parseInt(text, start, end, 10) : 0;
  }

  /** Where the digits at the line's start or end meet the rest of it. */
  private int numberEdge(int line) {
    int at = leading ? lines.start(line) : lines.end(line);
    while (leading && at < lines.end(line) && isDigit(at)) {
      at++;
    }
    while (!leading && at > lines.start(line) && isDigit(at - 1)) {
      at--;
    }
    return at;
  }

  private boolean isDigit(int at) {
    return text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }
}
