package sanko.parse;

import sanko.crf.Features;
import sanko.lexicon.Keyword;
import sanko.lexicon.Lexicon;
import sanko.text.Hashes;

/**
 * The pattern of each run of numbers, such as "year;n(n):n-n", which tells volume from issue and
 * page, and marks the words before it as a journal. Templates 250 to 299.
 */
final class NumberFeatures {
  private static final int LONGEST_PATTERN = 7;

  private NumberFeatures() {}

  static void add(Words w, Features out) {
    int years = 0;
    for (int i = Words.PAD; i < w.end; i++) {
      years += w.coarse(i) == Shape.YEAR ? 1 : 0;
    }
    int yearsSeen = 0;
    int wordsStart = Words.PAD;
    int wordsAfterNumbers = Words.PAD;
    for (int start = Words.PAD; start < w.end; start++) {
      if (!inRun(w, start)) {
        wordsStart = start > Words.PAD && endsName(w, start) ? start : wordsStart;
        continue;
      }
      int end = start;
      long printed = 0;
      long bare = 0;
      for (; end < w.end && end < start + LONGEST_PATTERN && inRun(w, end); end++) {
        printed = Hashes.mix(printed, end == start ? 0 : w.marks[end], w.sort[end]);
        if (w.isNumeric(end)) {
          bare = Hashes.mix(bare, w.coarse(end), inRange(w, end) ? 1 : 0);
        }
      }
      if (wordsStart < start) {
        out.add(250, bare, w.marks[start]);
        out.add(251, printed);
        out.applyTo(wordsStart - Words.PAD, start - Words.PAD);
      }
      journalBefore(w, start, wordsAfterNumbers, bare, out);
      for (int i = start, ordinal = 0; i < end; i++) {
        out.add(252, printed, i - start);
        out.add(253, bare, ordinal, w.sort[i]);
        out.add(254, Hashes.mix(bare, ordinal), Math.min(yearsSeen, 1), w.shape[i]);
        out.add(255, compare(w, i - 1), compare(w, i), Hashes.mix(w.marks[i], w.marks[i + 1]));
        if (w.coarse(i) == Shape.YEAR) {
          out.add(256, Math.min(yearsSeen, 2), Math.min(years - yearsSeen, 3), w.enclosure[i]);
          yearsSeen++;
        }
        ordinal += w.isNumeric(i) ? 1 : 0;
        out.applyTo(i - Words.PAD);
      }
      wordsStart = end;
      wordsAfterNumbers = end;
      start = end - 1;
    }
  }

  /** Marks the longest run of words before the numbers that could all be in a journal's name. */
  private static void journalBefore(Words w, int numbers, int floor, long pattern, Features out) {
    int first = numbers;
    int abbreviations = 0;
    for (int i = numbers - 1; i >= floor && w.isJournalLike(i); i--) {
      boolean abbreviated = Lexicon.isAbbreviation(w.entry[i]) || w.coarse(i) == Shape.INITIALS;
      int after = w.marks[i + 1] & Gap.BREAKS;
      if (i < numbers - 1 && after != 0 && !(after == Gap.PERIOD && abbreviated)) {
        break;
      }
      abbreviations += Lexicon.isAbbreviation(w.entry[i]) ? 1 : 0;
      first = w.coarse(i) == Shape.LOWER ? first : i;
    }
    if (first < numbers) {
      out.add(257, Math.min(abbreviations, 3), pattern);
      out.add(258, Math.min(abbreviations, 3), w.marks[first]);
      out.applyTo(first - Words.PAD, numbers - Words.PAD);
      out.add(259, Math.min(abbreviations, 3), w.marks[first], w.coarse(first - 1));
      out.add(260, pattern, WordFeatures.nature(w, first));
      out.applyTo(first - Words.PAD);
    }
  }

  /**
   * A full stop after a short word may be an abbreviation's, so it does not end a journal's name.
   */
  private static boolean endsName(Words w, int i) {
    boolean abbreviation =
        w.marks[i] == Gap.PERIOD
            && w.coarse(i - 1) != Shape.LOWER
            && w.tokens.length(i - 1 - Words.PAD) <= 6;
    return w.breaksBefore(i) && !abbreviation;
  }

  private static boolean inRun(Words w, int i) {
    if (w.isNumeric(i) || w.is(i, Keyword.DATE_UNIT)) {
      return true;
    }
    boolean cue =
        w.is(i, Keyword.VOLUME)
            || w.is(i, Keyword.ISSUE)
            || w.is(i, Keyword.PAGES)
            || w.is(i, Keyword.MONTH);
    boolean beside = w.isNumeric(i - 1) || w.isNumeric(i + 1);
    return beside && (cue || (Shape.isRoman(w.shape[i]) && w.breaksBefore(i + 1)));
  }

  /** How a number stands to the next: one more, a little more, much more or less. */
  private static int compare(Words w, int i) {
    if (!w.isNumeric(i) || !w.isNumeric(i + 1)) {
      return 0;
    }
    int step = w.value[i + 1] - w.value[i];
    return step == 1 ? 1 : step <= 0 ? 2 : step < 80 ? 3 : 4;
  }

  static boolean inRange(Words w, int i) {
    return joinsRange(w, i) || joinsRange(w, i + 1);
  }

  private static boolean joinsRange(Words w, int i) {
    return (w.marks[i] == Gap.HYPHEN
            || w.marks[i] == Gap.DASH
            || w.marks[i] == (Gap.DASH | Gap.HYPHEN))
        && w.isNumeric(i - 1)
        && w.isNumeric(i);
  }
}
