package sanko.parse;

import sanko.lexicon.Dictionary;
import sanko.lexicon.Lexicon;

/** Where dictionary phrases lie in a reference; each array holds {@link Dictionary} bits. */
final class PhraseMatches {
  private static final int PERSONS =
      Dictionary.FAMILY_NAMES.bit() | Dictionary.GIVEN_NAMES.bit() | Dictionary.MONTHS.bit();

  /** Matches of several words. */
  final int[] inside;

  /** Matches that fill the space between two delimiters: their first, other and last words. */
  final int[] starts;

  final int[] goesOn;
  final int[] ends;

  PhraseMatches(Words words, Lexicon lexicon) {
    inside = new int[words.word.length];
    starts = new int[inside.length];
    goesOn = new int[inside.length];
    ends = new int[inside.length];
    for (int first = Words.PAD; first < words.end; first++) {
      long phrase = words.word[first];
      int entry = words.entry[first];
      int limit = Math.min(words.end, first + Lexicon.MAX_PHRASE_WORDS);
      for (int last = first; entry != 0; ) {
        int found = Lexicon.dictionaries(entry) & ~PERSONS;
        if (found != 0) {
          mark(words, first, last, found);
        }
        if (++last == limit || !Lexicon.continues(entry)) {
          break;
        }
        phrase = Lexicon.phrase(phrase, words.word[last]);
        entry = lexicon.entry(phrase);
      }
    }
  }

  private void mark(Words words, int first, int last, int found) {
    boolean whole = isEdge(words, first, first - 1) && isEdge(words, last + 1, last + 1);
    for (int i = first; i <= last; i++) {
      inside[i] |= last > first ? found : 0;
      goesOn[i] |= whole && i > first ? found : 0;
    }
    if (whole) {
      starts[first] |= found;
      ends[last] |= found;
    }
  }

  private static boolean isEdge(Words words, int gap, int neighbour) {
    return words.breaksBefore(gap) || words.isNumeric(neighbour);
  }

  /** The dictionaries with a delimited match that starts here and is not within a longer one. */
  int opening(int i) {
    return starts[i] & ~goesOn[i];
  }

  int closing(int i) {
    return ends[i] & ~goesOn[i + 1];
  }
}
