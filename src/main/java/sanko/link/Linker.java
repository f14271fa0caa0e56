package sanko.link;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;

/** Chooses among the records that share a key with a reference. */
public final class Linker {
  /** A key that more records than this hold finds no candidates. */
  public static final int MAX_HOLDERS = 24;

  private Linker() {}

  /** The same for any order of the candidates. */
  public static Decision decide(Citation citation, Collection<Work> candidates) {
    return new Decision(
        candidates.stream()
            .filter(work -> plausible(citation, work))
            .sorted(Comparator.comparing(Work::id))
            .toList());
  }

  /** False only if the work is no target of the reference, whatever the other candidates. */
  public static boolean plausible(Citation citation, Work work) {
    return work.keys().length > 0 && Arrays.equals(citation.keys(), work.keys());
  }
}
