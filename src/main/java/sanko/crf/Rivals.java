package sanko.crf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the labellings that come close to the best one, among the labels that have any chance. */
final class Rivals {
  private static final int MOST = 8;
  private static final double LEAST_MARGINAL = 0.002;
  private static final int FURTHEST_BEHIND = 9 * Crf.STEPS;

  private record Step(int label, long score, @Nullable Step before) {}

  private Rivals() {}

  /** A beam search; it keeps the paths that end in each label apart, so it misses few. */
  static List<int[]> search(int labels, int[] scores, double[] marginals, Transitions transitions) {
    List<Best> beam = List.of();
    for (int at = 0; at < scores.length; at += labels) {
      List<Best> next = new ArrayList<>();
      for (int label = 0; label < labels; label++) {
        if (marginals[at + label] >= LEAST_MARGINAL) {
          Best ending = new Best();
          if (at == 0) {
            ending.offer(label, scores[label], null);
          }
          for (Best before : beam) {
            ending.extend(
                before, label, transitions.steps(before.label(), label) + scores[at + label]);
          }
          next.add(ending);
        }
      }
      beam = next;
    }
    Best whole = new Best();
    beam.forEach(ending -> whole.extend(ending, ending.label(), 0));
    List<int[]> paths = new ArrayList<>();
    for (int rank = 0; rank < whole.size; rank++) {
      int[] path = new int[scores.length / labels];
      int position = path.length;
      for (Step step = whole.steps[rank].before; step != null; step = step.before) {
        path[--position] = step.label;
      }
      paths.add(path);
    }
    return paths;
  }

  /** The best few paths that were offered, best first. */
  private static final class Best {
    final Step[] steps = new Step[MOST + 1];
    int size;

    int label() {
      return steps[0].label;
    }

    /** Offers each of those paths with one more step, until one is refused. */
    void extend(Best before, int label, int gain) {
      int rank = 0;
      while (rank < before.size
          && offer(label, before.steps[rank].score + gain, before.steps[rank])) {
        rank++;
      }
    }

    boolean offer(int label, long score, @Nullable Step before) {
      if (size > 0
          && (score < steps[0].score - FURTHEST_BEHIND
              || (size == MOST && score <= steps[size - 1].score))) {
        return false;
      }
      int place = size;
      for (; place > 0 && steps[place - 1].score < score; place--) {
        steps[place] = steps[place - 1];
      }
      steps[place] = new Step(label, score, before);
      size = Math.min(MOST, size + 1);
      return true;
    }
  }
}
