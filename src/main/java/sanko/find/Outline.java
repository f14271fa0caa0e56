package sanko.find;

import java.util.Arrays;
import sanko.text.Hashes;

/** What a line's place in the whole document says: the headings around it, and its repeats. */
final class Outline {
  static final int FAR = Integer.MAX_VALUE;

  /** The letters at each end of a line that tell whether it recurs. */
  private static final int TELLING = 14;

  private final Lines lines;
  private final byte[] kinds;
  private final int[] lastHeading;
  private final long[] keys;
  private final long[] sortedKeys;
  private int finalHeading = -1;

  Outline(Lines lines) {
    this.lines = lines;
    kinds = new byte[lines.count()];
    lastHeading = new int[lines.count()];
    keys = new long[lines.count()];
    int last = -1;
    for (int line = 0; line < lines.count(); line++) {
      int start = lines.start(line);
      int end = lines.end(line);
      kinds[line] = (byte) Headings.kind(lines.text(), start, end);
      last = kinds[line] != Headings.NONE && kinds[line] != Headings.CLOSING ? line : last;
      lastHeading[line] = last;
      finalHeading = kinds[line] == Headings.LIST ? line : finalHeading;
      keys[line] = key(lines.text(), start, end);
    }
    sortedKeys = keys.clone();
    Arrays.sort(sortedKeys);
  }

  /** Numbers at either end are left out, since a running header's page number changes. */
  private static long key(String text, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && text.charAt(start) <= '9') {
      start++;
    }
    while (start < end && text.charAt(end - 1) <= '9') {
      end--;
    }
    long key = 0;
    for (int i = 0; i < TELLING && start + i < end; i++) {
      key = Hashes.mix(key, blind(text.charAt(start + i)) << 16 | blind(text.charAt(end - 1 - i)));
    }
    return key;
  }

  /** Digits and marks count alike. */
  private static int blind(char c) {
    return Math.max(c, '9');
  }

  /** The same for lines with the same words. */
  long key(int line) {
    return keys[line];
  }

  int heading(int line) {
    return line >= 0 && line < kinds.length ? kinds[line] : Headings.NONE;
  }

  /** The kind of the last heading of a list or of notes at or before the line. */
  int section(int line) {
    return heading(lastHeading[line]);
  }

  int sinceHeading(int line) {
    return lastHeading[line] < 0 ? FAR : line - lastHeading[line];
  }

  boolean followsHeading(int line) {
    return lastHeading[line] >= 0;
  }

  /** Whether a list's heading is still to come. */
  boolean precedesList(int line) {
    return line < finalHeading;
  }

  /** How many other lines have the same words, up to 4. */
  int repeats(int line) {
    if (keys[line] == 0 || lines.length(line) < 4) {
      return 0;
    }
    int found = Arrays.binarySearch(sortedKeys, keys[line]);
    int repeats = -1;
    for (int i = Math.max(0, found - 4); i <= Math.min(keys.length - 1, found + 4); i++) {
      repeats += sortedKeys[i] == keys[line] ? 1 : 0;
    }
    return Math.min(repeats, 4);
  }

  /** Whether the same words also stand before the line's section, as a running header's do. */
  boolean recursOutsideSection(int line) {
    int start = lastHeading[line] < 0 ? line - 150 : lastHeading[line];
    for (int other = start - 1; other >= Math.max(0, start - 400); other--) {
      if (keys[other] == keys[line]) {
        return true;
      }
    }
    return false;
  }
}
