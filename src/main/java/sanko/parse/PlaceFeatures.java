package sanko.parse;

import sanko.crf.Features;
import sanko.lexicon.Dictionary;
import sanko.lexicon.Keyword;

/** Where a chunk lies among the landmarks of its reference. Templates 200 to 249. */
final class PlaceFeatures {
  private static final int YEAR = 1;
  private static final int IN = 1 << 1;
  private static final int EDITOR = 1 << 2;
  private static final int QUOTED = 1 << 3;
  private static final int RANGE = 1 << 4;
  private static final int PUBLISHER = 1 << 5;
  private static final int VOLUME = 1 << 6;
  private static final int PROSE = 1 << 7;
  private static final int LINK = 1 << 8;
  private static final int PLACE = 1 << 9;
  private static final int JOURNAL = 1 << 10;
  private static final int STOP = 1 << 11;
  private static final int NUMBER = 1 << 12;

  private static final int QUOTES = Enclosure.QUOTED | Enclosure.DOUBLE_CORNERED;

  private PlaceFeatures() {}

  static void add(Words w, PhraseMatches phrases, boolean full, Features out) {
    int[] landmarks = new int[w.end + 1];
    int[] ahead = new int[w.end + 1];
    int[] stopsAhead = new int[w.end + 1];
    int[] afterNames = new int[w.end + 1];
    afterNames[w.end] = w.end;
    for (int i = w.end - 1; i >= Words.PAD; i--) {
      landmarks[i] = landmarks(w, phrases, i);
      ahead[i] = ahead[i + 1] | landmarks[i];
      stopsAhead[i] = stopsAhead[i + 1] + ((landmarks[i] & STOP) != 0 ? 1 : 0);
      afterNames[i] = w.isNameLike(i) && !w.is(i, Keyword.EDITOR) ? afterNames[i + 1] : i;
    }
    int first = Words.PAD;
    while (first < w.end - 1 && w.coarse(first) == Shape.NUMBER) {
      first++;
    }
    int endOfNames = afterNames[first];
    int opening = w.sort[endOfNames] << 16 | w.marks[endOfNames];
    int count = w.tokens.count();
    int seen = 0;
    int sinceYear = 0;
    int closing = 0;
    int beforeNames = Words.PAD - 1;
    for (int start = Words.PAD, end; start < w.end; start = end) {
      end = start + 1;
      while (end < w.end && !w.breaksBefore(end)) {
        end++;
      }
      int before = w.marks[start];
      int coming = ahead[end];
      sinceYear += (seen & YEAR) != 0 && (landmarks[start] & STOP) != 0 ? 1 : 0;
      int stopsLeft = Math.min(4, stopsAhead[end]);
      int leading = end <= endOfNames ? 0 : start < endOfNames ? 1 : start == endOfNames ? 2 : 3;
      int core = YEAR | IN | EDITOR | QUOTED;

      boolean closed = (w.enclosure[start - 1] & ~w.enclosure[start] & QUOTES) != 0;
      closing = closed && closing == 0 ? before : closing;
      out.add(200, 8L * (start - Words.PAD) / count, Math.min(count / 8, 5));
      out.add(201, seen & (core | PROSE | RANGE));
      out.add(202, coming & (core | RANGE | VOLUME | PUBLISHER));
      out.add(203, seen & (YEAR | PUBLISHER | VOLUME | LINK | PLACE | JOURNAL | NUMBER));
      out.add(204, coming & (PROSE | LINK | PLACE | JOURNAL | NUMBER | RANGE));
      out.add(205, Math.min(sinceYear, 4), stopsLeft, coming & (RANGE | IN));
      out.add(206, leading, opening);
      out.add(207, w.enclosure[start], closing, coming & QUOTED);
      if (afterNames[start] >= end) {
        int stop = afterNames[start];
        out.add(208, w.sort[stop], w.marks[stop]);
        out.add(209, w.sort[beforeNames], w.marks[beforeNames + 1]);
      }
      if (full) {
        out.add(217, closing & (Gap.PERIOD | Gap.COMMA), w.enclosure[start] & QUOTES);
      }
      out.applyTo(start - Words.PAD, end - Words.PAD);

      out.add(210, before, seen & (core | PROSE), w.coarse(start));
      out.add(211, before, coming & (core | RANGE | PLACE | PUBLISHER));
      out.add(212, before, leading, w.coarse(start - 1));
      out.add(215, Math.min(start - Words.PAD, 4), w.sort[start], w.marks[start + 1]);
      out.add(216, Math.min(w.end - end, 4), before, w.coarse(start));
      if (full) {
        out.add(213, before, opening, leading);
        out.add(214, before, stopsLeft, coming & (RANGE | IN | PROSE));
      }
      out.applyTo(start - Words.PAD);

      for (int i = start; i < end; i++) {
        seen |= landmarks[i];
        beforeNames = afterNames[i] == i ? i : beforeNames;
      }
    }
  }

  private static int landmarks(Words w, PhraseMatches phrases, int i) {
    int opening = phrases.opening(i);
    boolean plain = w.keyword[i] == 0 || w.is(i, Keyword.FUNCTION_WORD);
    return flag(YEAR, w.coarse(i) == Shape.YEAR && !NumberFeatures.inRange(w, i))
        | flag(IN, w.is(i, Keyword.IN) && w.breaksBefore(i))
        | flag(EDITOR, w.is(i, Keyword.EDITOR))
        | flag(QUOTED, (w.enclosure[i] & QUOTES) != 0)
        | flag(RANGE, w.coarse(i) == Shape.NUMBER && NumberFeatures.inRange(w, i))
        | flag(
            PUBLISHER, w.is(i, Keyword.PUBLISHER) || (opening & Dictionary.PUBLISHERS.bit()) != 0)
        | flag(VOLUME, (w.is(i, Keyword.VOLUME) || w.is(i, Keyword.ISSUE)) && w.isNumeric(i + 1))
        | flag(PROSE, plain && (w.coarse(i) == Shape.LOWER || w.coarse(i) == Shape.KANA))
        | flag(LINK, w.coarse(i) == Shape.LINK)
        | flag(
            PLACE,
            (phrases.closing(i) & Dictionary.PLACES.bit()) != 0
                && ((w.marks[i + 1] & (Gap.COLON | Gap.EDGE)) != 0
                    || w.coarse(i + 1) == Shape.YEAR))
        | flag(
            JOURNAL,
            w.is(i, Keyword.JOURNAL)
                || ((phrases.closing(i) & Dictionary.JOURNALS.bit()) != 0 && w.isNumeric(i + 1)))
        | flag(STOP, i > Words.PAD && SpanFeatures.endsSentence(w, i))
        | flag(NUMBER, w.coarse(i) == Shape.NUMBER && i > Words.PAD);
  }

  private static int flag(int bit, boolean set) {
    return set ? bit : 0;
  }
}
