package sanko.crf;

import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** The weights of one label following another, laid out for each pass along a sequence. */
final class Transitions {
  final Lanes lanes;

  /** A packed row for each label, of the steps from it. */
  final long[] from;

  /** A row of zeros for {@link Viterbi#END}, then a row for each label, of the steps into it. */
  final long[] into;

  /** A packed row for each leader: the most by which a step from a label can beat its own. */
  final long[] mostGained;

  final Factors forward;
  final Factors backward;

  private final int[] steps;

  Transitions(Lanes lanes, int[] steps) {
    this.lanes = lanes;
    this.steps = steps;
    from = new long[lanes.labels * lanes.words];
    into = new long[from.length + lanes.words];
    mostGained = new long[from.length];
    for (int first = 0; first < lanes.labels; first++) {
      for (int second = 0; second < lanes.labels; second++) {
        lanes.add(from, first * lanes.words, second, steps(first, second));
        lanes.add(into, (second + 1) * lanes.words, first, steps(first, second));
        lanes.add(mostGained, first * lanes.words, second, mostGained(first, second));
      }
    }
    forward = new Factors(lanes.labels, steps, lanes.labels, 1);
    backward = new Factors(lanes.labels, steps, 1, lanes.labels);
  }

  private int mostGained(int leader, int label) {
    int most = 0;
    for (int next = 0; next < lanes.labels; next++) {
      most = Math.max(most, steps(label, next) - steps(leader, next));
    }
    return most;
  }

  int steps(int first, int second) {
    return steps[first * lanes.labels + second];
  }

  void write(ModelWriter out) {
    for (int weight : steps) {
      out.signed(weight);
    }
  }

  static Transitions read(Lanes lanes, ModelReader in) {
    int[] steps = new int[lanes.labels * lanes.labels];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = in.signed();
      ModelReader.require(steps[i] == (short) steps[i]);
    }
    return new Transitions(lanes, steps);
  }
}
