package sanko.crf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the labellings that come close to the best one, among the labels that have any chance. */
final class Rivals {
  private static final int MOST = 12;
  private static final double LEAST_MARGINAL = 0.001;
  private static final Comparator<Step> BEST_FIRST = (a, b) -> Long.compare(b.score, a.score);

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
        List<Step> ending = new ArrayList<>(beam.size() + 1);
        if (at == 0) {
          ending.add(new Step(label, scores[label], null));
        }
        for (Step step : beam) {
          long score = step.score + transitions.steps(step.label, label) + scores[at + label];
          ending.add(new Step(label, score, step));
        }
        next.addAll(best(ending));
      }
      beam = next;
    }
    List<int[]> paths = new ArrayList<>();
    for (Step last : best(new ArrayList<>(beam))) {
      int[] path = new int[scores.length / labels];
      int position = path.length;
      for (Step step = last; step != null; step = step.before) {
        path[--position] = step.label;
      }
      paths.add(path);
    }
    return paths;
  }

  private static List<Step> best(List<Step> steps) {
    if (steps.size() <= MOST) {
      return steps;
    }
    steps.sort(BEST_FIRST);
    return steps.subList(0, MOST);
  }
}
