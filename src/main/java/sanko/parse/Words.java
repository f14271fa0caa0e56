package sanko.parse;

import sanko.lexicon.Dictionary;
import sanko.lexicon.Keyword;
import sanko.lexicon.Lexicon;
import sanko.text.Chars;
import sanko.text.Hashes;
import sanko.text.Tokens;

/**
 * What features need to know of each token and of the gap before it. The arrays have {@link #PAD}
 * blank places on each side, so that a window needs no bounds check: token t is at t + PAD.
 */
final class Words {
  static final int PAD = 4;

  final Tokens tokens;
  final int end;
  final long[] word;
  final int[] shape;
  final int[] value;
  final int[] keyword;
  final int[] entry;
  final long[] gap;
  final int[] marks;
  final int[] enclosure;

  /** The word where it is a keyword, else its shape: what a neighbour most needs to know. */
  final int[] sort;

  Words(Tokens tokens, Lexicon lexicon) {
    this.tokens = tokens;
    end = tokens.count() + PAD;
    word = new long[end + PAD];
    gap = new long[end + PAD + 1];
    marks = new int[end + PAD + 1];
    shape = new int[end + PAD];
    value = new int[end + PAD];
    keyword = new int[end + PAD];
    entry = new int[end + PAD];
    enclosure = new int[end + PAD];
    sort = new int[end + PAD];
    String text = tokens.text();
    // A loop of look-ups alone lets their cache misses overlap.
    for (int i = PAD; i < end; i++) {
      word[i] = tokens.hash(i - PAD);
      entry[i] = lexicon.entry(word[i]);
    }
    Enclosure open = new Enclosure();
    for (int token = 0, i = PAD; i <= end; token++, i++) {
      gap[i] = Gap.print(text, tokens.gapStart(token), tokens.gapEnd(token));
      marks[i] = Gap.marks(text, tokens.gapStart(token), tokens.gapEnd(token));
      if (i < end) {
        enclosure[i] = open.after(text, tokens.gapStart(token), tokens.gapEnd(token));
        describe(token, lexicon);
      }
    }
  }

  private void describe(int token, Lexicon lexicon) {
    int i = token + PAD;
    value[i] = Shape.value(tokens, token);
    shape[i] = Shape.of(tokens, token, value[i]);
    sort[i] = coarse(i);
    if (value[i] >= 0 || coarse(i) == Shape.LINK) {
      // A model that remembered numbers would only learn its training set's pages.
      word[i] = shape[i];
      entry[i] = 0;
      return;
    }
    String text = tokens.text();
    int start = tokens.start(token);
    int stop = tokens.end(token);
    keyword[i] = lexicon.keyword(word[i], text, start, stop);
    if (marks[i] == Gap.HYPHEN && coarse(i) == Shape.LOWER) {
      rejoin(i, lexicon, Hashes.extend(word[i - 1], text, start, stop));
    }
    if (coarse(i) == Shape.KANJI) {
      entry[i] |= fullName(lexicon, text, start, stop);
    }
    if (Lexicon.cluster(entry[i]) == 0) {
      entry[i] |= lexicon.subwordEntry(text, start, stop);
    }
    if (coarse(i) == Shape.INITIALS && !mayBeKeyword(token)) {
      keyword[i] = 0;
    }
    if (keyword[i] != 0) {
      sort[i] = 16 * keyword[i] + (coarse(i) == Shape.LOWER ? 1 : 0);
    }
  }

  /** Both halves of a known word that a line end broke are read as that word. */
  private void rejoin(int i, Lexicon lexicon, long joined) {
    int known = lexicon.entry(joined);
    if (known != 0) {
      word[i - 1] = word[i] = joined;
      entry[i - 1] = entry[i] = known;
      shape[i] = shape[i - 1];
      sort[i] = sort[i - 1];
      keyword[i] = keyword[i - 1];
    }
  }

  /** "S. 12" is a page and "DOI" a cue, but in "Smith S, Jones ED" the capitals are initials. */
  private boolean mayBeKeyword(int token) {
    return tokens.length(token) > 2
        || (token + 1 < tokens.count() && tokens.kind(token + 1) == Chars.DIGIT);
  }

  /** Marks a run of kanji that starts with a family name and may go on with a given name. */
  private static int fullName(Lexicon lexicon, String text, int start, int end) {
    int found = 0;
    for (int cut = Math.max(start + 1, end - 3); cut < end && cut <= start + 3; cut++) {
      if ((lexicon.entry(Hashes.folded(text, start, cut)) & Dictionary.FAMILY_NAMES.bit()) != 0) {
        int given = lexicon.entry(Hashes.folded(text, cut, end)) & Dictionary.GIVEN_NAMES.bit();
        found |= given != 0 || cut - start > 1 ? given | Dictionary.FAMILY_NAMES.bit() : 0;
      }
    }
    return found;
  }

  int coarse(int i) {
    return Shape.coarse(shape[i]);
  }

  boolean is(int i, Keyword kind) {
    return keyword[i] == kind.code();
  }

  boolean isNumeric(int i) {
    return Shape.isNumeric(shape[i]);
  }

  boolean breaksBefore(int i) {
    return (marks[i] & Gap.BREAKS) != 0;
  }

  /** Whether the word could stand in a journal's name. */
  boolean isJournalLike(int i) {
    int usage = Lexicon.usage(entry[i]);
    return coarse(i) == Shape.LOWER
        ? keyword[i] >= Keyword.IN.code() || Lexicon.isAbbreviation(entry[i])
        : (usage & 3) > 0;
  }

  /** Whether the word could stand in a list of people. */
  boolean isNameLike(int i) {
    int coarse = coarse(i);
    if (is(i, Keyword.AND)
        || is(i, Keyword.PARTICLE)
        || is(i, Keyword.ET_AL)
        || is(i, Keyword.BY)) {
      return true;
    } else if (coarse == Shape.KANJI) {
      return tokens.length(i - PAD) <= 5 && keyword[i] == 0;
    }
    return coarse == Shape.INITIALS
        || ((coarse == Shape.CAPITALISED || coarse == Shape.CAPITALS)
            && !is(i, Keyword.FUNCTION_WORD)
            && !is(i, Keyword.IN));
  }
}
