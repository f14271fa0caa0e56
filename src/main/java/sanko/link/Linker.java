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

  private record Candidate(Work work, Evidence evidence, int weight) {
    Candidate(Work work, Evidence evidence) {
      this(work, evidence, evidence.weight());
    }
  }

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparing((Candidate candidate) -> !candidate.evidence.isPossible())
          .thenComparingInt(candidate -> -candidate.weight)
          .thenComparing(candidate -> candidate.work.id());

  private Linker() {}

  /** The same for any order of the candidates. */
  public static Decision decide(Citation citation, Collection<Work> candidates) {
    List<Candidate> ranked = new ArrayList<>(2);
    for (Work work : candidates) {
      Evidence evidence = citation.against(work);
      if (evidence != null) {
        ranked.add(new Candidate(work, evidence));
      }
    }
    ranked.sort(BEST_FIRST);
    if (ranked.isEmpty() || !ranked.get(0).evidence.isEnough()) {
      return Decision.none(() -> explainNearest(citation, candidates));
    }
    Candidate best = ranked.get(0);
    List<Work> targets = new ArrayList<>(List.of(best.work));
    for (Candidate next : ranked.subList(1, ranked.size())) {
      boolean close = best.weight - next.weight < LEAD;
      if (!close && !next.evidence.isEnough()) {
        break;
      } else if (targets.stream().allMatch(next.work::isSameWork)) {
        if (next.evidence.isEnough()) {
          targets.add(next.work);
        }
      } else if (close) {
        return Decision.none(() -> List.of("two different works fit about equally well"));
      }
    }
    return Decision.link(targets, best.evidence);
  }

  private static List<String> explainNearest(Citation citation, Collection<Work> candidates) {
    return candidates.stream()
        .map(work -> new Candidate(work, Evidence.of(citation.description(), work.description())))
        .min(BEST_FIRST)
        .map(nearest -> nearest.evidence.explanation())
        .orElse(List.of("no record resembles the reference"));
  }

  /** False only if the work is no target of the reference, whatever the other candidates. */
  public static boolean plausible(Citation citation, Work work) {
    Evidence evidence = citation.against(work);
    return evidence != null && evidence.isEnough();
  }
}
