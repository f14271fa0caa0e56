package sanko.parse;

import sanko.crf.Features;
import sanko.lexicon.Lexicon;
import sanko.text.Hashes;

/** Each token's own features and those of its window. Templates 0 to 99. */
final class WordFeatures {
  private WordFeatures() {}

  static void add(Words w, PhraseMatches phrases, boolean full, Features out) {
    for (int i = Words.PAD; i < w.end; i++) {
      out.add(0, w.word[i]);
      out.add(1, w.shape[i], w.keyword[i]);
      affixes(w, i, full, out);
      neighbours(w, i, out);
      dictionaries(w, phrases, i, out);
      if (full) {
        pairs(w, phrases, i, out);
        window(w, i, out);
      }
      out.applyTo(i - Words.PAD);
    }
  }

  private static void affixes(Words w, int i, boolean full, Features out) {
    String text = w.tokens.text();
    int start = w.tokens.start(i - Words.PAD);
    int end = w.tokens.end(i - Words.PAD);
    int affix = w.coarse(i) == Shape.KANJI ? 1 : 3;
    if (w.value[i] >= 0 || w.coarse(i) == Shape.LINK || end - start <= affix) {
      return;
    }
    out.add(4, Hashes.folded(text, start, start + affix));
    out.add(5, Hashes.folded(text, end - affix, end));
    if (full) {
      out.add(6, Hashes.folded(text, start, start + affix + 1));
      out.add(7, Hashes.folded(text, end - affix - 1, end));
    }
  }

  private static void neighbours(Words w, int i, Features out) {
    out.add(10, w.word[i - 1]);
    out.add(11, w.word[i + 1]);
    out.add(20, w.gap[i]);
    out.add(21, w.gap[i + 1]);
    out.add(22, w.marks[i], w.enclosure[i - 1], w.enclosure[i]);
    out.add(25, w.shape[i - 1], w.gap[i], w.coarse(i));
    out.add(27, w.sort[i - 1], w.marks[i], w.sort[i]);
    out.add(28, w.sort[i], w.marks[i + 1], w.sort[i + 1]);
    out.add(35, Hashes.mix(w.marks[i - 2], w.sort[i - 2]), w.marks[i - 1]);
    out.add(37, w.sort[i - 4], w.sort[i - 3]);
  }

  private static void dictionaries(Words w, PhraseMatches phrases, int i, Features out) {
    int entry = w.entry[i];
    int broken = w.breaksBefore(i) ? 1 : 0;
    int nature = nature(w, i);
    out.add(40, Lexicon.dictionaries(entry), w.coarse(i));
    out.add(41, Lexicon.usage(entry), w.coarse(i));
    out.add(42, nature(w, i - 1), w.marks[i], nature);
    out.add(43, nature, w.marks[i + 1], nature(w, i + 1));
    out.add(44, Lexicon.cluster(entry), w.coarse(i));
    out.add(45, Lexicon.cluster(w.entry[i - 1]), broken);
    out.add(47, phrases.inside[i], phrases.goesOn[i], broken);
    out.add(49, phrases.closing(i - 1), phrases.opening(i));
  }

  /** Words, and what the dictionaries say of them, together with the mark or word beside them. */
  private static void pairs(Words w, PhraseMatches phrases, int i, Features out) {
    int before = w.marks[i];
    int after = w.marks[i + 1];
    out.add(2, w.word[i], before);
    out.add(3, w.word[i], after);
    out.add(14, w.word[i - 1], before);
    out.add(15, w.word[i + 1], after);
    out.add(16, w.word[i - 1], w.word[i]);
    out.add(17, w.word[i], w.word[i + 1]);
    out.add(46, Lexicon.cluster(w.entry[i + 1]), w.breaksBefore(i + 1) ? 1 : 0);
    out.add(48, phrases.opening(i), phrases.closing(i), after);
  }

  private static void window(Words w, int i, Features out) {
    int before = w.marks[i];
    int after = w.marks[i + 1];
    out.add(12, w.word[i - 2]);
    out.add(13, w.word[i + 2]);
    out.add(23, after, w.enclosure[i], w.enclosure[i + 1]);
    out.add(24, before, w.sort[i], after);
    out.add(26, w.shape[i], w.gap[i + 1], w.coarse(i + 1));

    long here = Hashes.mix(before, w.coarse(i));
    long left = Hashes.mix(w.marks[i - 1], w.sort[i - 1]);
    long right = Hashes.mix(after, w.sort[i + 1]);
    long farRight = Hashes.mix(w.marks[i + 2], w.sort[i + 2]);
    out.add(30, left, here);
    out.add(31, w.sort[i - 2], left, here);
    out.add(32, here, right, w.marks[i + 2]);
    out.add(33, Hashes.mix(here, right), farRight);
    out.add(34, w.sort[i - 1], here, right);
    out.add(36, farRight, w.marks[i + 3]);
    out.add(38, w.sort[i + 3], w.sort[i + 4]);
    out.add(39, w.sort[i - 1], w.sort[i], w.sort[i + 1]);
  }

  /** A word's coarse shape, and whether it is more often a name or an ordinary word. */
  static int nature(Words w, int i) {
    int usage = Lexicon.usage(w.entry[i]);
    int lean = Integer.signum((usage >>> 4) - (usage >>> 2 & 3)) + 1;
    boolean word = w.coarse(i) == Shape.CAPITALISED || w.coarse(i) == Shape.CAPITALS;
    boolean abbreviated = Lexicon.isAbbreviation(w.entry[i]) && (w.marks[i + 1] & Gap.PERIOD) != 0;
    return w.coarse(i) << 3 | (abbreviated ? 4 : 0) | (word ? lean : 3);
  }
}
