package sanko.parse;

import sanko.crf.Features;
import sanko.lexicon.Keyword;
import sanko.lexicon.Lexicon;
import sanko.text.Hashes;

/**
 * Features of the stretches between delimiters, which all their words share: chunks, which any
 * delimiter ends (templates 100 to 149), and sentences, which only a strong one ends (150 to 199).
 */
final class SpanFeatures {
  private static final int CHUNKS = 100;
  private static final int SENTENCES = 150;
  private static final int TELLING_KEYWORDS = Keyword.DATE_UNIT.bit() - 2;

  private SpanFeatures() {}

  /** A stretch of words and a summary of what it is made of. */
  private record Span(int start, int end, int make, int size, int keywords) {
    static final Span NONE = new Span(Words.PAD, Words.PAD, 0, 0, 0);

    long signature() {
      return Hashes.mix(make, size, Integer.numberOfTrailingZeros(keywords));
    }
  }

  static void add(Words words, boolean full, Features out) {
    add(words, CHUNKS, full, out);
    add(words, SENTENCES, full, out);
  }

  private static void add(Words w, int base, boolean full, Features out) {
    boolean sentences = base == SENTENCES;
    Span previous = Span.NONE;
    Span span = spanAt(w, Words.PAD, sentences);
    for (int index = 0; span.start < span.end; index++) {
      Span next = spanAt(w, span.end, sentences);
      int before = w.marks[span.start];
      int after = w.marks[span.end];
      long signature = span.signature();
      out.add(base, signature);
      out.add(base + 1, before, after, w.enclosure[span.start]);
      out.add(base + 3, w.word[span.start]);
      out.add(base + 4, w.word[span.end - 1]);
      out.add(base + 5, w.word[span.start - 1], before);
      out.add(base + 6, w.word[span.end], after);
      out.add(base + 7, previous.signature(), before);
      out.add(base + 8, next.signature(), after);
      out.add(base + 10, Math.min(index, 7), span.make);
      out.add(base + 11, Lexicon.cluster(w.entry[span.end - 1]));
      for (int keywords = span.keywords; keywords != 0; keywords &= keywords - 1) {
        out.add(base + 12, Integer.numberOfTrailingZeros(keywords));
      }
      if (full || !sentences) {
        out.add(base + 2, span.make, before, after);
      }
      if (full) {
        out.add(base + 9, span.make, after, Hashes.mix(next.make, w.marks[next.end]));
      }
      out.applyTo(span.start - Words.PAD, span.end - Words.PAD);

      if (full || !sentences) {
        out.add(base + 20, signature, before);
        out.add(base + 22, previous.signature(), before);
        out.add(
            base + 24, w.marks[previous.start], Hashes.mix(previous.make, previous.size), before);
        if (full) {
          out.add(base + 21, previous.make, before, span.make);
          out.add(base + 23, Hashes.mix(before, span.make), after, w.sort[span.end]);
        }
        out.applyTo(span.start - Words.PAD);
      }
      previous = span;
      span = next;
    }
  }

  private static Span spanAt(Words w, int start, boolean sentence) {
    int end = Math.min(start + 1, w.end);
    while (end < w.end && !(sentence ? endsSentence(w, end) : w.breaksBefore(end))) {
      end++;
    }
    int shapes = 0;
    int keywords = 0;
    int lower = 0;
    int nameLean = 0;
    int journalWords = 0;
    for (int i = start; i < end; i++) {
      boolean small = w.keyword[i] >= Keyword.IN.code();
      shapes |= small ? 0 : 1 << w.coarse(i);
      keywords |= 1 << w.keyword[i];
      lower += !small && w.coarse(i) == Shape.LOWER ? 1 : 0;
      int usage = Lexicon.usage(w.entry[i]);
      nameLean += small || w.coarse(i) == Shape.INITIALS ? 0 : (usage >>> 4) - (usage >>> 2 & 3);
      journalWords += small || (usage & 3) >= 2 ? 1 : 0;
    }
    int length = end - start;
    int make =
        shapes << 5
            | (2 * lower > length ? 16 : 0)
            | (journalWords == length ? 8 : 0)
            | ((keywords & Keyword.FUNCTION_WORD.bit()) != 0 ? 4 : 0)
            | (Integer.signum(nameLean) + 1);
    int size = length <= 3 ? length : length <= 5 ? 4 : length <= 9 ? 5 : 6;
    return new Span(start, end, make, size, keywords & TELLING_KEYWORDS);
  }

  /** Whether the gap before a word is a full stop that no initial explains, or a quote's edge. */
  static boolean endsSentence(Words w, int i) {
    if (w.enclosure[i] != w.enclosure[i - 1]) {
      return ((w.enclosure[i] ^ w.enclosure[i - 1]) & ~Enclosure.ROUND) != 0
          || w.coarse(i) == Shape.YEAR
          || w.coarse(i - 1) == Shape.YEAR;
    }
    boolean stop = (w.marks[i] & (Gap.PERIOD | Gap.QUESTION)) != 0 && (w.marks[i] & Gap.COMMA) == 0;
    boolean initial = w.tokens.length(i - 1 - Words.PAD) == 1 && !w.isNumeric(i - 1);
    boolean abbreviated = Lexicon.isAbbreviation(w.entry[i - 1]) && w.coarse(i - 1) != Shape.LOWER;
    return (stop && !initial && !(abbreviated && w.isJournalLike(i)))
        || (w.breaksBefore(i) && w.is(i, Keyword.IN));
  }
}
