package sanko.link;

import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/**
 * A text as its folded letters and digits, cut into words. Searches run over the letters, so that a
 * word broken at a line's end is still found. Each Chinese, Japanese or Korean character is a word.
 */
final class FoldedText {
  static final FoldedText NONE = new FoldedText("");

  private static final Set<String> SMALL =
      setOf(
          "a an the of and or for in on to at by with from as its is are s der die das des dem den und"
              + " fur von zur zum im ein eine de du la le les et en un une el los las y del di da"
              + " の を に は が と で へ も や な る た し て い す");

  private static final byte TOUCHING = 0;
  private static final byte SPACED = 1;
  private static final byte PAUSED = 2;

  private final String letters;
  private int[] starts;
  private byte[] gaps;
  private int size;
  private int foreignLetters;

  static FoldedText of(String text) {
    return text.isEmpty() ? NONE : new FoldedText(Spelling.expanded(text));
  }

  static Set<String> setOf(String words) {
    return Set.of(words.split(" "));
  }

  private FoldedText(String text) {
    starts = new int[text.length() / 4 + 2];
    gaps = new byte[starts.length];
    char[] out = new char[text.length()];
    int length = 0;
    byte gap = PAUSED;
    int previous = Chars.SPACE;
    for (int i = 0; i < text.length(); i++) {
      char c = Chars.fold(text.charAt(i));
      int kind = Chars.kind(text.charAt(i));
      if (kind < Chars.ACCENT && c != 'ー') {
        gap = gap == PAUSED || isPause(text, i, c) ? PAUSED : SPACED;
        continue;
      } else if (c == Chars.MARK || c == 'ー') {
        continue;
      }
      String symbol = c < 'α' ? null : symbolName(text, i, c);
      kind = symbol != null || isSyllable(c) ? Chars.KANJI : Math.min(kind, Chars.LOWER);
      if (gap != TOUCHING || kind != previous || kind == Chars.KANJI) {
        startWord(length, gap);
      }
      String other = symbol != null ? symbol : Spelling.replacement(c);
      if (other == null) {
        out[length++] = c;
      } else {
        int needed = length + other.length() + text.length() - i;
        out = needed > out.length ? Arrays.copyOf(out, 2 * needed) : out;
        other.getChars(0, other.length(), out, length);
        length += other.length();
      }
      foreignLetters += c >= 'α' && symbol == null ? 1 : 0;
      gap = TOUCHING;
      previous = kind;
      // The rest of a plain word needs none of the above.
      while (kind == Chars.LOWER && i + 1 < text.length() && isPlain(text.charAt(i + 1))) {
        out[length++] = text.charAt(++i);
      }
    }
    startWord(length, PAUSED);
    size--;
    letters = new String(out, 0, length);
  }

  private static boolean isPlain(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static @Nullable String symbolName(String text, int at, char c) {
    boolean inGreekWord =
        (at > 0 && Spelling.isGreek(Chars.fold(text.charAt(at - 1))))
            || (at + 1 < text.length() && Spelling.isGreek(Chars.fold(text.charAt(at + 1))));
    return inGreekWord ? null : Spelling.greekName(c);
  }

  /**
   * A hyphen or an apostrophe inside a word is no pause; a dash between spaces is, and so is a
   * space in Japanese.
   */
  private static boolean isPause(String text, int at, char c) {
    if (c == '-' || c == '/') {
      return text.charAt(at) == '—' || (at > 0 && !Chars.isLetterOrDigit(text.charAt(at - 1)));
    } else if (c == ' ') {
      return at > 0
          && at + 1 < text.length()
          && (text.charAt(at) == '\u3000'
              || (Chars.isUnspaced(text.charAt(at - 1)) && Chars.isUnspaced(text.charAt(at + 1))));
    }
    return c != '\'' && c != '’' && c != '&' && c != '・';
  }

  private static boolean isSyllable(char c) {
    return c >= '々' && (Chars.isUnspaced(c) || (c >= '가' && c <= '힣'));
  }

  private void startWord(int at, byte gap) {
    if (size > 0 && starts[size - 1] == at) {
      return;
    }
    if (size == starts.length) {
      starts = Arrays.copyOf(starts, 2 * size);
      gaps = Arrays.copyOf(gaps, 2 * size);
    }
    starts[size] = at;
    gaps[size++] = gap;
  }

  String letters() {
    return letters;
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** The word, or "" beyond either end. */
  String get(int word) {
    return word < 0 || word >= size ? "" : letters.substring(starts[word], starts[word + 1]);
  }

  /** Where the word starts in {@link #letters}; for {@link #size}, their end. */
  int start(int word) {
    return starts[word];
  }

  int length(int word) {
    return starts[word + 1] - starts[word];
  }

  /** Whether punctuation, or an end of the text, comes before the word. */
  boolean pausesBefore(int word) {
    return word >= size || gaps[word] == PAUSED;
  }

  /** The first word after this one that punctuation comes before, or {@link #size}. */
  int phraseEnd(int word) {
    int end = Math.min(word + 1, size);
    while (!pausesBefore(end)) {
      end++;
    }
    return end;
  }

  /** The letters of a run of words, less the one at its end. */
  String join(int from, int to) {
    return letters.substring(starts[from], starts[to]);
  }

  /** The letters from the word to the next punctuation. */
  String phrase(int word) {
    return join(word, phraseEnd(word));
  }

  /** Whether nothing parts the word from the one before, as in "L19". */
  boolean touches(int word) {
    return word < size && gaps[word] == TOUCHING;
  }

  boolean isNumber(int word) {
    return word >= 0 && word < size && letters.charAt(starts[word]) <= '9';
  }

  boolean isSyllable(int word) {
    return word >= 0 && word < size && isSyllable(letters.charAt(starts[word]));
  }

  /** Whether the word is an article, a particle or the like. */
  boolean isSmall(int word) {
    return length(word) <= 4 && SMALL.contains(get(word));
  }

  /** How much the word says: 2 for most, 1 for a syllable and 0 for a small word. */
  int content(int word) {
    return isSmall(word) ? 0 : isSyllable(word) ? 1 : 2;
  }

  int content(int from, int to) {
    int content = 0;
    for (int word = from; word < to; word++) {
      content += content(word);
    }
    return content;
  }

  /** Whether only one of the two is mostly in Latin letters, so that it may be a translation. */
  boolean isInOtherScriptThan(FoldedText other) {
    return isForeign() != other.isForeign();
  }

  private boolean isForeign() {
    return 4 * foreignLetters > letters.length();
  }

  /** Where the letters occur as whole words, first at or after a word. */
  Span find(String wanted, int from) {
    int at = wanted.isEmpty() ? -1 : letters.indexOf(wanted, starts[from]);
    for (; at >= 0; at = letters.indexOf(wanted, at + 1)) {
      int first = Arrays.binarySearch(starts, 0, size, at);
      int end = Arrays.binarySearch(starts, 0, size + 1, at + wanted.length());
      if (first >= 0 && end >= 0) {
        return new Span(first, end);
      }
    }
    return Span.NOWHERE;
  }

  /** Whether these letters, two or more, come just before the word. */
  boolean endsAt(String wanted, int word) {
    return wanted.length() > 1 && letters.startsWith(wanted, starts[word] - wanted.length());
  }

  boolean has(String words) {
    return find(words, 0).exists();
  }

  /** A run of words, less the one at its end. */
  record Span(int start, int end) {
    static final Span NOWHERE = new Span(0, 0);

    boolean exists() {
      return end > start;
    }

    boolean overlaps(Span other) {
      return start < other.end && other.start < end;
    }
  }
}
