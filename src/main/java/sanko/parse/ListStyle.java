package sanko.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sanko.crf.Labelling;
import sanko.text.Hashes;
import sanko.text.Tokens;

/** Which punctuation joins which fields in the confident references of one list. */
final class ListStyle {
  static final int FEWEST_EXAMPLES = 5;

  /** In log probability, for each joint between fields that the list has or has not used. */
  private static final double FAMILIAR = -1;

  private static final double UNFAMILIAR = 0.7;

  private final Set<Long> known = new HashSet<>();
  private int examples;

  void learn(Tokens tokens, Labelling tags) {
    examples++;
    known.addAll(joints(tokens, tags));
  }

  /** What to take off the log probability of a labelling with joints that the list does not use. */
  double oddness(Tokens tokens, Labelling tags) {
    if (examples < FEWEST_EXAMPLES) {
      return 0;
    }
    double oddness = 0;
    for (long joint : joints(tokens, tags)) {
      oddness += known.contains(joint) ? FAMILIAR : UNFAMILIAR;
    }
    return oddness;
  }

  private static List<Long> joints(Tokens tokens, Labelling tags) {
    List<Long> joints = new ArrayList<>();
    for (int token = 1; token < tokens.count(); token++) {
      Label before = Tags.label(tags.label(token - 1));
      Label after = Tags.label(tags.label(token));
      if (before != after && before != null && after != null) {
        int marks = Gap.marks(tokens.text(), tokens.gapStart(token), tokens.gapEnd(token));
        joints.add(Hashes.mix(before.bit(), after.bit(), marks));
      }
    }
    return joints;
  }
}
