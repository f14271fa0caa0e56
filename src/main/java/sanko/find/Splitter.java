package sanko.find;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sanko.crf.Crf;
import sanko.crf.Labelling;
import sanko.parse.ReferenceParser;

/**
 * Decides where references start.
 *
 * @param guess judges each seam by its surroundings
 * @param review judges the likely ones again, by the style of the whole list
 */
public record Splitter(Crf guess, Crf review) {
  static final int START = 1;

  /** The parser is asked where the review is within this of an even chance. */
  private static final double DOUBT = 0.38;

  /** Longer lists are split in parts, which bounds the memory that one takes. */
  private static final int LINES_AT_ONCE = 4000;

  /** Splits the lines with these numbers. It stops soon after the limit is passed. */
  List<ListEntry> split(Lines lines, int[] numbers, ReferenceParser parser, int limit) {
    List<ListEntry> entries = new ArrayList<>();
    int from = 0;
    while (from < numbers.length && entries.size() <= limit) {
      int to = Math.min(numbers.length, from + LINES_AT_ONCE);
      Seams seams = new Seams(lines, Arrays.copyOfRange(numbers, from, to));
      SeamTraits traits = new SeamTraits(seams);
      int[] starts = starts(seams, traits, parser);
      int whole = starts.length;
      if (to < numbers.length && seams.listLine(starts[whole - 1]) > LINES_AT_ONCE / 2) {
        // The last reference may go on, so the next part begins with it.
        whole--;
        to = from + seams.listLine(starts[whole]);
      }
      for (int i = 0; i < whole; i++) {
        int start = starts[i];
        int end = i + 1 < starts.length ? starts[i + 1] : seams.count();
        int place = from + seams.listLine(start);
        boolean opensLine = seams.kind(start) == Seams.LINE;
        entries.add(
            new ListEntry(
                seams.text(start, end),
                numbers[place],
                !opensLine
                    ? 0
                    : place == 0 ? lines.count() : numbers[place] - numbers[place - 1] - 1,
                seams.numbering.isChained(start)
                    || seams.numbering.enclosure(start) == Numbering.CONSECUTIVE,
                traits.years(start, end) > 0,
                traits.sortKey(start)));
      }
      from = to;
    }
    return entries;
  }

  private int[] starts(Seams seams, SeamTraits traits, ReferenceParser parser) {
    ListHabits style = new ListHabits(seams, traits, guess.decode(SeamFeatures.of(seams, traits)));
    Labelling verdict = review.decode(style.extraction());
    int[] candidates = style.candidates();
    int[] starts = new int[candidates.length];
    int count = 1;
    int next = 1;
    for (int position = 1; position < candidates.length; position++) {
      while (next <= position || (next < candidates.length && verdict.label(next) != START)) {
        next++;
      }
      double chance = verdict.marginal(position, START);
      boolean start = chance > 0.5;
      if (Math.abs(chance - 0.5) < DOUBT) {
        int end = next < candidates.length ? candidates[next] : seams.count();
        double parsed =
            ParserOpinion.odds(parser, seams, starts[count - 1], candidates[position], end);
        start = Math.log(chance / (1 - chance)) + parsed > 0;
      }
      if (start) {
        starts[count++] = candidates[position];
      }
    }
    return Arrays.copyOf(starts, count);
  }
}
