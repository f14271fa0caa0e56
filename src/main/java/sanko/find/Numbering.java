package sanko.find;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which markers count on from one another. A number that merely starts a line does not. */
final class Numbering {
  /** The {@link #enclosure} of a place between two markers that follow one another. */
  static final int CONSECUTIVE = 3;

  /** In characters: room for a page of tables between two entries. */
  private static final int REACH = 6000;

  private static final int CONVINCING = 3;

  private final @Nullable Marker[] markers;
  private final int[] before;
  private final int[] after;
  private final int[] enclosure;

  /** Takes the marker, or null, at each of a sequence of places in the text. */
  Numbering(@Nullable Marker[] markers) {
    this.markers = markers;
    before = chainLengths(1);
    after = chainLengths(-1);
    enclosure = new int[markers.length];
    int previous = -1;
    for (int i = 0; i < markers.length; i++) {
      if (isChained(i)) {
        for (int between = previous + 1; previous >= 0 && between < i; between++) {
          enclosure[between] = follows(previous, i) ? CONSECUTIVE : 2;
        }
        previous = i;
      } else if (previous >= 0 && i - previous < 12) {
        enclosure[i] = 1;
      }
    }
  }

  @Nullable Marker marker(int place) {
    return markers[place];
  }

  boolean isChained(int place) {
    Marker marker = markers[place];
    return marker != null
        && marker.style() != Marker.LETTER
        && before[place] + after[place]
            >= (marker.style() == Marker.BARE ? CONVINCING : CONVINCING - 1);
  }

  /** The marker's style and how far its chain reaches each way, or 0. */
  long describe(int place) {
    Marker marker = markers[place];
    if (marker == null) {
      return 0;
    }
    int reach = 4 * Math.min(before[place], 3) + Math.min(after[place], 3);
    return (long) marker.style() << 8 | reach << 1 | (marker.number() == 1 ? 1 : 0);
  }

  /** How many markers the place's chain has. */
  int chainLength(int place) {
    return markers[place] == null ? 0 : before[place] + after[place] + 1;
  }

  /** 3 between consecutive entries, 2 between others, 1 soon after the last, else 0. */
  int enclosure(int place) {
    return enclosure[place];
  }

  private boolean follows(int earlier, int later) {
    Marker first = markers[earlier];
    Marker second = markers[later];
    return first != null
        && second != null
        && first.style() == second.style()
        && (first.number() < 0 || second.number() == first.number() + 1);
  }

  /** For each marker, how many lead up to it in one direction. One missing number is forgiven. */
  private int[] chainLengths(int step) {
    int[] lengths = new int[markers.length];
    Map<Long, Integer> latest = new HashMap<>();
    for (int i = step > 0 ? 0 : markers.length - 1; i >= 0 && i < markers.length; i += step) {
      Marker marker = markers[i];
      if (marker == null) {
        continue;
      }
      for (int skip = 1; skip <= 2; skip++) {
        int wanted = marker.number() < 0 ? -1 : Math.max(0, marker.number() - step * skip);
        Integer other = latest.get(key(marker, wanted));
        Marker neighbour = other == null ? null : markers[other];
        int reach = marker.number() < 0 ? REACH / 8 : REACH;
        if (other != null
            && neighbour != null
            && Math.abs(neighbour.start() - marker.start()) < reach) {
          lengths[i] = Math.max(lengths[i], lengths[other] + 2 - skip);
        }
      }
      latest.put(key(marker, marker.number()), i);
    }
    return lengths;
  }

  private static long key(Marker marker, int number) {
    return ((long) marker.style() << 32) + number;
  }
}
