package sanko.find;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/** Gathers the numbered notes at the foot of a document's pages or at its end. */
final class Footnotes {
  private static final int LONGEST_NOTE = 20;

  /** Where no next note shows the end, a note is taken to be shorter. */
  private static final int LONGEST_LAST_NOTE = 8;

  private Footnotes() {}

  /** Gives back the short runs of bare-numbered notes that were taken for lists. */
  private static void release(Lines lines, BitSet taken) {
    for (int start = taken.nextSetBit(0), end; start >= 0; start = taken.nextSetBit(end)) {
      end = start;
      while (taken.nextSetBit(end) >= 0 && taken.nextSetBit(end) - end < LONGEST_LAST_NOTE) {
        end = taken.nextClearBit(taken.nextSetBit(end));
      }
      boolean noted =
          IntStream.rangeClosed(Math.max(0, start - 2), start)
              .mapToObj(line -> marker(lines, line))
              .anyMatch(marker -> marker != null && marker.style() == Marker.BARE);
      if (noted && end - start <= LONGEST_NOTE && lines.count() - end > LONGEST_NOTE) {
        taken.clear(start, end);
      }
    }
  }

  /** The notes that mention a year, outside the lists; each on one line, without its number. */
  static List<String> takeDated(Lines lines, BitSet taken) {
    release(lines, taken);
    List<String> notes = new ArrayList<>();
    int line = 0;
    while (line < lines.count()) {
      Marker marker = taken.get(line) ? null : marker(lines, line);
      int end = marker == null ? line + 1 : end(lines, line, marker, taken);
      if (marker != null && isDated(lines, line, end)) {
        JoinedLines text = new JoinedLines(lines.text());
        for (int part = line; part < end; part++) {
          text.add(part == line ? marker.end() : lines.start(part), lines.end(part));
        }
        notes.add(text.toString());
      }
      line = end;
    }
    return notes;
  }

  private static @Nullable Marker marker(Lines lines, int line) {
    Marker marker = Marker.at(lines.text(), lines.start(line), lines.end(line));
    if (marker == null
        || marker.number() < 1
        || marker.number() > 999
        || marker.style() == Marker.LETTER) {
      return null;
    }
    // The number may stand on a line of its own.
    int word =
        marker.end() < lines.end(line) || line + 1 == lines.count()
            ? marker.end()
            : lines.start(line + 1);
    return word < lines.text().length() && Chars.kind(lines.text().charAt(word)) != Chars.DIGIT
        ? marker
        : null;
  }

  private static int end(Lines lines, int first, Marker marker, BitSet taken) {
    int limit = Math.min(lines.count(), first + LONGEST_NOTE);
    int closed = -1;
    for (int line = first + 1; line < limit; line++) {
      Marker next = marker(lines, line);
      if (next != null && next.style() == marker.style() && next.number() == marker.number() + 1) {
        return line;
      } else if (taken.get(line) || lines.is(line, Lines.AFTER_PAGE_BREAK)) {
        return closed < 0 ? line : closed;
      } else if (closed < 0 && closes(lines, first, line - 1)) {
        closed = line;
      }
    }
    return closed < 0 ? Math.min(limit, first + LONGEST_LAST_NOTE) : closed;
  }

  /** A full stop ends the note unless it is an initial's, or fills a line before any year. */
  private static boolean closes(Lines lines, int first, int line) {
    int last = lines.end(line) - 1;
    char mark = Chars.fold(lines.text().charAt(last));
    return lines.length(line) > 2
        && (mark == '.' || mark == '。')
        && Chars.kind(lines.text().charAt(last - 1)) != Chars.UPPER
        && (isDated(lines, first, line + 1) || 4 * lines.length(line) < 3 * lines.length(line + 1));
  }

  private static boolean isDated(Lines lines, int from, int to) {
    for (int line = from; line < to; line++) {
      if (Screen.isDated(lines, line)) {
        return true;
      }
    }
    return false;
  }
}
