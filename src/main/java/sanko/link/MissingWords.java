package sanko.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The words of a title that another text lacks. */
final class MissingWords {
  private static final int SHORT_LETTERS = 3;

  private final FoldedText title;
  private final List<Integer> positions = new ArrayList<>();
  private final Map<Integer, Word> words = new HashMap<>();

  /** Short words count only from {@code near} onwards, lest an initial pass for one. */
  MissingWords(FoldedText title, FoldedText other, int near) {
    this.title = title;
    for (int at = 0; at < title.size(); at++) {
      if (!occursIn(other, at, title.length(at) > SHORT_LETTERS ? 0 : near)) {
        positions.add(at);
      }
    }
  }

  /** A word may be run together with a neighbour there, and a syllable has to be. */
  private boolean occursIn(FoldedText other, int at, int from) {
    return (!title.isSyllable(at) && other.find(title.get(at), from).exists())
        || (at > 0 && other.find(title.join(at - 1, at + 1), from).exists())
        || (at + 1 < title.size() && other.find(title.join(at, at + 2), from).exists());
  }

  boolean isEmpty() {
    return positions.isEmpty();
  }

  int content() {
    int content = 0;
    for (int at : positions) {
      content += title.content(at);
    }
    return content;
  }

  boolean any(Predicate<String> kind) {
    return positions.stream().map(title::get).anyMatch(kind);
  }

  /** Strikes out, here and there, the words that are one word in two spellings. */
  void strikeRespellings(MissingWords other) {
    positions.removeIf(at -> other.strikeRespelling(word(at)));
  }

  /** Strikes out the title's last words if they are of the venue, which was run into it. */
  void strikeClosing(FoldedText venue) {
    for (int at = title.size() - 1;
        at > 0 && !title.isSyllable(at) && venue.has(title.get(at));
        at--) {
      positions.remove(Integer.valueOf(at));
    }
  }

  private boolean strikeRespelling(Word word) {
    for (int i = 0; i < positions.size(); i++) {
      if (word.respells(word(positions.get(i)))) {
        positions.remove(i);
        return true;
      }
    }
    return false;
  }

  private Word word(int at) {
    return words.computeIfAbsent(at, first -> new Word(title.get(at)));
  }

  /** What each word is compared by, worked out once for all its pairs. */
  private record Word(String text, String digits, boolean numeral, String skeleton) {
    Word(String text) {
      this(text, TitleWords.digits(text), TitleWords.isNumeral(text), Spelling.skeleton(text));
    }

    boolean respells(Word other) {
      String a = text;
      String b = other.text;
      if (digits.equals(other.digits)) {
        return true;
      } else if (a.length() + b.length() == 2 || numeral || other.numeral) {
        return false;
      }
      // "Micro" and "macro" differ at the start, where slips are rare.
      return skeleton.equals(other.skeleton)
          || isPlural(a, b)
          || isPlural(b, a)
          || (Math.max(a.length(), b.length()) > 4
              && skeleton.regionMatches(0, other.skeleton, 0, 2)
              && (Spelling.isOneSlipApart(a, b)
                  || Spelling.isOneSlipApart(skeleton, other.skeleton)));
    }

    private static boolean isPlural(String word, String singular) {
      return word.length() == singular.length() + 1
          && word.endsWith("s")
          && word.startsWith(singular);
    }
  }
}
