package sanko.link;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The words of a title that another text lacks. */
final class MissingWords {
  private static final int SHORT_LETTERS = 3;

  private final FoldedText title;
  private final List<Integer> positions = new ArrayList<>();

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
    positions.removeIf(at -> other.strikeRespelling(title.get(at)));
  }

  /** Strikes out the title's last words if they are of the venue, which was run into it. */
  void strikeClosing(FoldedText venue) {
    for (int at = title.size() - 1;
        at > 0 && !title.isSyllable(at) && venue.has(title.get(at));
        at--) {
      positions.remove(Integer.valueOf(at));
    }
  }

  private boolean strikeRespelling(String word) {
    for (int i = 0; i < positions.size(); i++) {
      if (isRespelt(word, title.get(positions.get(i)))) {
        positions.remove(i);
        return true;
      }
    }
    return false;
  }

  private static boolean isRespelt(String a, String b) {
    if (TitleWords.digits(a).equals(TitleWords.digits(b))) {
      return true;
    } else if (a.length() + b.length() == 2 || TitleWords.isNumeral(a) || TitleWords.isNumeral(b)) {
      return false;
    }
    String first = Spelling.skeleton(a);
    String second = Spelling.skeleton(b);
    // "Micro" and "macro" differ at the start, where slips are rare.
    return first.equals(second)
        || a.equals(b + 's')
        || b.equals(a + 's')
        || (Math.max(a.length(), b.length()) > 4
            && first.regionMatches(0, second, 0, 2)
            && (Spelling.isOneSlipApart(a, b) || Spelling.isOneSlipApart(first, second)));
  }
}
