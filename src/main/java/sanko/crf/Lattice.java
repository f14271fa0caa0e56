package sanko.crf;

import org.jspecify.annotations.Nullable;

/** One scored sequence. The passes that few callers need run on first use. */
final class Lattice {
  private final long[] scores;
  private final Transitions transitions;
  final Viterbi viterbi;
  private @Nullable Marginals marginals;
  private double nearMass;

  Lattice(long[] scores, Transitions transitions) {
    this.scores = scores;
    this.transitions = transitions;
    viterbi = new Viterbi(scores, transitions);
  }

  int labels() {
    return transitions.lanes.labels;
  }

  Marginals marginals() {
    if (marginals == null) {
      marginals = new Marginals(scores, transitions);
    }
    return marginals;
  }

  double nearMass() {
    if (nearMass == 0) {
      nearMass = NearPaths.mass(viterbi);
    }
    return nearMass;
  }

  double logProbability(int[] path) {
    Lanes lanes = transitions.lanes;
    long steps = 0;
    for (int position = 0; position < path.length; position++) {
      steps += lanes.get(scores, position * lanes.words, path[position]);
      steps += position == 0 ? 0 : transitions.steps(path[position - 1], path[position]);
    }
    return Math.min(0, (double) steps / Crf.STEPS - marginals().logPartition);
  }
}
