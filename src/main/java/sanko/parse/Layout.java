package sanko.parse;

import java.util.function.ToDoubleFunction;
import sanko.crf.Labelling;

/** Judges a labelling as a whole, which a linear chain cannot: a work has one title, for one. */
final class Layout {
  /** In log probability: a field that comes twice, and words in no field after one. */
  private static final double REPEAT = 4;

  private static final double STRAY = 1;
  private static final double STRAY_WORD = 0.2;

  /** A field that runs on past its brackets or quotation marks, or an issue that stops within. */
  private static final double ESCAPE = 5;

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
  static double oddness(Words words, Labelling tags) {
    int seen = 0;
    double oddness = 0;
    Label previous = null;
    int enclosure = 0;
    for (int token = 0, i = Words.PAD; token < tags.positions(); token++, i++) {
      Label label = Tags.label(tags.label(token));
      if (label == null) {
        oddness += previous != null || token == 0 ? STRAY : STRAY_WORD;
      } else if (label != previous || Tags.opens(tags.label(token))) {
        int kind = (label.bit() & CONTAINERS) != 0 ? CONTAINERS : label.bit();
        oddness += (seen & kind & ONCE) != 0 ? REPEAT : 0;
        boolean bracketed = (enclosure & words.enclosure[i] & Enclosure.ROUND) != 0;
        oddness += previous == Label.ISSUE && bracketed && words.marks[i] == 0 ? ESCAPE : 0;
        seen |= label.bit();
        enclosure = (label.bit() & ONCE) != 0 ? words.enclosure[i] : 0;
      } else if ((enclosure & ~words.enclosure[i]) != 0) {
        boolean subtitle = label == Label.TITLE && words.enclosure[i] == 0 && !ends(words, i);
        oddness += subtitle ? 0 : ESCAPE;
        enclosure = 0;
      }
      previous = label;
    }
    return oddness;
  }

  /** A title may open with a quotation and go on, but not after “…”, or 『…』. */
  private static boolean ends(Words words, int i) {
    return (words.marks[i] & (Gap.COMMA | Gap.OPEN)) != 0
        || (words.enclosure[i - 1] == Enclosure.DOUBLE_CORNERED && words.coarse(i) != Shape.KANA)
        || ((words.marks[i] & Gap.PERIOD) != 0 && words.coarse(i) != Shape.CAPITALISED);
  }

  /** The labelling or rival whose log probability is highest once its oddness is taken off. */
  static Labelling leastOdd(Labelling best, ToDoubleFunction<Labelling> oddness) {
    Labelling chosen = best;
    double highest = -oddness.applyAsDouble(best);
    for (Labelling rival : best.rivals()) {
      double score = -rival.behind() - oddness.applyAsDouble(rival);
      if (score > highest) {
        highest = score;
        chosen = rival;
      }
    }
    return chosen;
  }
}
