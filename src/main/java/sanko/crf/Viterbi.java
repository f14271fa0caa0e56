package sanko.crf;

/**
 * The best score with which each label of each position can be reached. Any labelling is then a
 * walk back from the end, and each of its steps has a {@link #loss} against the best such step.
 */
final class Viterbi {
  /** Stands for the label after the last, which every label reaches at no cost. */
  static final int END = -1;

  final Lanes lanes;
  final int positions;
  private final long[] scores;
  private final Transitions transitions;

  /** Packed, position by position, and each relative to the top of the position before. */
  private final long[] reached;

  private final int[] top;

  Viterbi(long[] scores, Transitions transitions) {
    this.scores = scores;
    this.transitions = transitions;
    lanes = transitions.lanes;
    positions = scores.length / lanes.words;
    reached = new long[scores.length];
    top = new int[positions];
    for (int position = 0; position < positions; position++) {
      if (position > 0) {
        stepFrom(position - 1);
      }
      top[position] = addScores(position * lanes.words);
    }
  }

  /** A label too far behind the leader to catch up in one step is skipped. */
  private void stepFrom(int position) {
    int words = lanes.words;
    int at = position * words;
    int leader = lanes.first(before(position, END, 0));
    System.arraycopy(transitions.from, leader * words, reached, at + words, words);
    long close =
        lanes.atLeast(top[position] + 1, reached, at, transitions.mostGained, leader * words);
    for (; close != 0; close &= close - 1) {
      int label = lanes.first(close);
      long behind = Lanes.everywhere(loss(position, label, END));
      for (int word = 0, next = at + words; word < words; word++, next++) {
        reached[next] = Lanes.max(reached[next], transitions.from[label * words + word] - behind);
      }
    }
  }

  private int addScores(int at) {
    long largest = reached[at] + scores[at];
    for (int word = at; word < at + lanes.words; word++) {
      reached[word] += scores[word];
      largest = Lanes.max(largest, reached[word]);
    }
    return Lanes.largest(largest);
  }

  /**
   * The labels of a position that lose at most so many steps on their way to the next label, or to
   * the {@link #END}.
   */
  long before(int position, int next, int mostLost) {
    int floor = bestWay(position, next) - mostLost;
    int at = position * lanes.words;
    return lanes.atLeast(floor, reached, at, transitions.into, (next + 1) * lanes.words);
  }

  int loss(int position, int label, int next) {
    return bestWay(position, next)
        - lanes.get(reached, position * lanes.words, label)
        - lanes.get(transitions.into, (next + 1) * lanes.words, label);
  }

  private int bestWay(int position, int next) {
    if (next == END) {
      return top[position];
    }
    int at = (position + 1) * lanes.words;
    return top[position] + lanes.get(reached, at, next) - lanes.get(scores, at, next);
  }

  /** The best labelling. Of equal scores the lowest label wins, as in CRFsuite. */
  int[] path() {
    int[] path = new int[positions];
    for (int position = positions - 1, label = END; position >= 0; position--) {
      label = lanes.first(before(position, label, 0));
      path[position] = label;
    }
    return path;
  }
}
