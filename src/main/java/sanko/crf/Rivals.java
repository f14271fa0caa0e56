package sanko.crf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the labellings that come close to the best one, among the labels that have any chance. */
final class Rivals {
  private static final int MOST = 12;
  private static final double LEAST_MARGINAL = 0.001;
  private static final int FURTHEST_BEHIND = 9 * Crf.STEPS;

  private record Step(int label, long score, @Nullable Step before) {}

  private Rivals() {}

  /** A beam search; it keeps the paths that end in each label apart, so it misses few. */
  static List<int[]> search(int labels, int[] scores, double[] marginals, Transitions transitions) {
    List<Step> beam = List.of();
    for (int at = 0; at < scores.length; at += labels) {
      List<Step> next = new ArrayList<>();
      for (int label = 0; label < labels; label++) {
        if (marginals[at + label] < LEAST_MARGINAL) {
          continue;
        }
        List<Step> ending = new ArrayList<>();
        if (at == 0) {
          ending.add(new Step(label, scores[label], null));
        }
        for (Step step : beam) {
          long score = step.score + transitions.steps(step.label, label) + scores[at + label];
          offer(ending, label, score, step);
        }
        next.addAll(ending);
      }
      beam = next;
    }
    List<int[]> paths = new ArrayList<>();
    List<Step> lasts = new ArrayList<>();
    beam.forEach(step -> offer(lasts, step.label, step.score, step.before));
    for (Step last : lasts) {
      int[] path = new int[scores.length / labels];
      int position = path.length;
      for (Step step = last; step != null; step = step.before) {
        path[--position] = step.label;
      }
      paths.add(path);
    }
    return paths;
  }

  /** Keeps the list best first, and no longer than {@link #MOST}. */
  private static void offer(List<Step> best, int label, long score, @Nullable Step before) {
    int place = best.size();
    if (place > 0 && score < best.get(0).score - FURTHEST_BEHIND) {
      return;
    }
    while (place > 0 && best.get(place - 1).score < score) {
      place--;
    }
    if (place < MOST) {
      best.add(place, new Step(label, score, before));
    }
    while (best.size() > MOST
        || best.get(best.size() - 1).score < best.get(0).score - FURTHEST_BEHIND) {
      best.remove(best.size() - 1);
    }
  }
}
