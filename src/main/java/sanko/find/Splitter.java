package sanko.find;

import java.util.stream.IntStream;
import sanko.crf.Crf;

/** Decides where references start: first by each seam's surroundings, then by the list's style. */
public record Splitter(Crf guess, Crf review) {
  static final int START = 1;

  /** The seams at which references start, in order; the first seam always does. */
  int[] starts(Seams seams) {
    SeamTraits traits = new SeamTraits(seams);
    ListStyle style = new ListStyle(seams, traits, guess.decode(SeamFeatures.of(seams, traits)));
    int[] labels = review.bestLabels(style.features());
    return IntStream.range(0, labels.length)
        .filter(position -> position == 0 || labels[position] == START)
        .map(position -> style.candidates()[position])
        .toArray();
  }
}
