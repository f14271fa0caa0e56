package sanko.crf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the labellings that come close to the best one. They use few of a sequence's labels. */
final class NearPaths {
  /** All labellings further behind than this move a reference's probability by under 0.03. */
  private static final int FURTHEST_COUNTED = 10 * Crf.STEPS;

  private static final int FURTHEST_RIVAL = 9 * Crf.STEPS;
  private static final int MOST_RIVALS = 8;

  private NearPaths() {}

  /** The summed probability of the near labellings, over that of the best one. */
  static double mass(Viterbi viterbi) {
    Front front = new Front(viterbi.lanes.labels);
    Front earlier = new Front(viterbi.lanes.labels);
    front.add(Viterbi.END, 0, 1);
    for (int position = viterbi.positions - 1; position >= 0; position--) {
      earlier.size = 0;
      for (int i = 0; i < front.size; i++) {
        int next = front.labels[i];
        long near = viterbi.before(position, next, FURTHEST_COUNTED - front.losses[i]);
        for (; near != 0; near &= near - 1) {
          int label = viterbi.lanes.first(near);
          int loss = viterbi.loss(position, label, next);
          earlier.add(label, front.losses[i] + loss, front.masses[i] * Factors.ofLoss(loss));
        }
      }
      Front spare = front;
      front = earlier;
      earlier = spare;
    }
    double mass = 0;
    for (int i = 0; i < front.size; i++) {
      mass += front.masses[i];
    }
    return Math.max(1, mass);
  }

  /** The labels that near labellings have at one position, with their least loss and their mass. */
  private static final class Front {
    final int[] labels;
    final int[] losses;
    final double[] masses;
    private final int[] indexes;
    int size;

    Front(int most) {
      labels = new int[most];
      losses = new int[most];
      masses = new double[most];
      indexes = new int[most + 1];
    }

    void add(int label, int loss, double mass) {
      int index = indexes[label + 1];
      if (index < size && labels[index] == label) {
        losses[index] = Math.min(losses[index], loss);
        masses[index] += mass;
      } else {
        indexes[label + 1] = size;
        labels[size] = label;
        losses[size] = loss;
        masses[size++] = mass;
      }
    }
  }

  /** A labelling from some position to the end. The best way to that position adds no loss. */
  record Tail(int label, int loss, @Nullable Tail rest) {
    int[] path(int positions) {
      int[] path = new int[positions];
      int position = 0;
      for (Tail tail = this; tail.rest != null; tail = tail.rest) {
        path[position++] = tail.label;
      }
      return path;
    }
  }

  /** The likeliest few labellings, best first. */
  static List<Tail> rivals(Viterbi viterbi) {
    List<Tail> tails = List.of(new Tail(Viterbi.END, 0, null));
    for (int position = viterbi.positions - 1; position >= 0; position--) {
      List<Tail> longer = new ArrayList<>(MOST_RIVALS + 1);
      for (Tail tail : tails) {
        int furthest =
            longer.size() < MOST_RIVALS ? FURTHEST_RIVAL : longer.get(MOST_RIVALS - 1).loss - 1;
        long near = viterbi.before(position, tail.label, furthest - tail.loss);
        for (; near != 0; near &= near - 1) {
          int label = viterbi.lanes.first(near);
          rank(
              new Tail(label, tail.loss + viterbi.loss(position, label, tail.label), tail), longer);
        }
      }
      tails = longer;
    }
    return tails;
  }

  private static void rank(Tail tail, List<Tail> ranked) {
    int place = ranked.size();
    while (place > 0 && ranked.get(place - 1).loss > tail.loss) {
      place--;
    }
    ranked.add(place, tail);
    if (ranked.size() > MOST_RIVALS) {
      ranked.remove(MOST_RIVALS);
    }
  }
}
