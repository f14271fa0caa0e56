package sanko.link;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Chooses among the records that share a key with a reference, and links only a clear winner. */
public final class Linker {
  /** A key that more records than this hold finds no candidates. */
  public static final int MAX_HOLDERS = 24;

  /** The weight by which the winner must lead any other work. */
  private static final int LEAD = 3;

  private record Candidate(Work work, Evidence evidence, int weight) {}

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparing((Candidate candidate) -> !candidate.evidence.isPossible())
          .thenComparingInt(candidate -> -candidate.weight)
          .thenComparing(candidate -> candidate.work.id());

  private Linker() {}

  /** The same for any order of the candidates. */
  public static Decision decide(Citation citation, Collection<Work> candidates) {
    if (candidates.isEmpty()) {
      return Decision.none(() -> List.of("no record resembles the reference"));
    }
    List<Candidate> ranked = new ArrayList<>(candidates.size());
    for (Work work : candidates) {
      Evidence evidence = citation.against(work);
      ranked.add(new Candidate(work, evidence, evidence.weight()));
    }
    ranked.sort(BEST_FIRST);
    Candidate best = ranked.get(0);
    if (!best.evidence.isEnough()) {
      return Decision.none(best.evidence::explanation);
    }
    List<Work> targets = new ArrayList<>(List.of(best.work));
    for (Candidate next : ranked.subList(1, ranked.size())) {
      if (!next.evidence.isPossible()) {
        break;
      } else if (targets.stream().allMatch(next.work::isSameWork)) {
        if (next.evidence.isEnough()) {
          targets.add(next.work);
        }
      } else if (best.weight - next.weight < LEAD) {
        return Decision.none(() -> List.of("two different works fit about equally well"));
      }
    }
    return Decision.link(targets, best.evidence);
  }

  /** False only if the work is no target of the reference, whatever the other candidates. */
  public static boolean plausible(Citation citation, Work work) {
    return citation.against(work).isEnough();
  }
}
