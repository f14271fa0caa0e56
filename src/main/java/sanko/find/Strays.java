package sanko.find;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Takes out of a document's lists the lines that only the rest of the document gives away. */
final class Strays {
  /** A shorter line that ends a sentence may be a publisher's name, which notes repeat too. */
  private static final int LONG_HEADER = 45;

  private static final int SHORTEST_HEADER = 12;

  private Strays() {}

  static void remove(Lines lines, Outline outline, BitSet listLines) {
    Map<Long, Integer> outsideLessInside = new HashMap<>();
    listLines.stream()
        .filter(line -> outline.repeats(line) >= 2 && mayBeHeader(lines, line))
        .forEach(line -> outsideLessInside.put(outline.key(line), 0));
    for (int line = 0; line < lines.count() && !outsideLessInside.isEmpty(); line++) {
      int vote = listLines.get(line) ? -1 : 1;
      outsideLessInside.computeIfPresent(outline.key(line), (key, votes) -> votes + vote);
    }
    for (int line : listLines.stream().toArray()) {
      if (outsideLessInside.getOrDefault(outline.key(line), 0) > 0
          || isDetachedMarker(lines, line)) {
        listLines.clear(line);
      }
    }
  }

  private static boolean mayBeHeader(Lines lines, int line) {
    boolean sentence = lines.text().charAt(lines.end(line) - 1) == '.';
    return lines.length(line) >= (sentence ? LONG_HEADER : SHORTEST_HEADER)
        && !lines.is(line, Lines.IN_PARAGRAPH);
  }

  /** Some extractors print a column's markers in a block of their own, away from the entries. */
  private static boolean isDetachedMarker(Lines lines, int line) {
    int number = markerAlone(lines, line);
    return number > 0
        && (markerAlone(lines, line + 1) == number + 1
            || (number > 1 && markerAlone(lines, line - 1) == number - 1));
  }

  private static int markerAlone(Lines lines, int line) {
    if (line < 0 || line == lines.count() || lines.length(line) > 7) {
      return 0;
    }
    Marker marker = Marker.at(lines.text(), lines.start(line), lines.end(line));
    return marker != null && marker.end() == lines.end(line) ? marker.number() : 0;
  }
}
