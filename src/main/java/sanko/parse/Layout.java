package sanko.parse;

import java.util.function.ToDoubleFunction;
import sanko.crf.Labelling;

/** Judges a labelling as a whole, which a linear chain cannot: a work has one title, for one. */
final class Layout {
  /** In log probability: a field that comes twice, and words in no field after one. */
  private static final double REPEAT = 4;

  private static final double STRAY = 1;

  private static final int CONTAINERS = Label.JOURNAL.bit() | Label.BOOKTITLE.bit();
  private static final int ONCE =
      CONTAINERS
          | Label.AUTHOR.bit()
          | Label.EDITOR.bit()
          | Label.TITLE.bit()
          | Label.VOLUME.bit()
          | Label.ISSUE.bit()
          | Label.PAGES.bit()
          | Label.PUBLISHER.bit();

  private Layout() {}

  /** What to take off the labelling's log probability; 0 for an ordinary reference. */
  static double oddness(Labelling tags) {
    int seen = 0;
    double oddness = 0;
    Label previous = null;
    for (int token = 0; token < tags.positions(); token++) {
      Label label = Tags.label(tags.label(token));
      if (label != null && (label != previous || Tags.opens(tags.label(token)))) {
        int kind = (label.bit() & CONTAINERS) != 0 ? CONTAINERS : label.bit();
        oddness += (seen & kind & ONCE) != 0 ? REPEAT : 0;
        seen |= label.bit();
      } else if (label == null && previous != null) {
        oddness += STRAY;
      }
      previous = label;
    }
    return oddness;
  }

  /** The labelling or rival whose log probability is highest once its oddness is taken off. */
  static Labelling leastOdd(Labelling best, ToDoubleFunction<Labelling> oddness) {
    Labelling chosen = best;
    double highest = best.logProbability() - oddness.applyAsDouble(best);
    for (Labelling rival : best.rivals()) {
      double score = rival.logProbability() - oddness.applyAsDouble(rival);
      if (score > highest) {
        highest = score;
        chosen = rival;
      }
    }
    return chosen;
  }
}
