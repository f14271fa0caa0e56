package sanko.normalize;

import static sanko.normalize.NameWord.Kind.CAPITALS;
import static sanko.normalize.NameWord.Kind.INITIALS;
import static sanko.normalize.NameWord.Kind.NAME;
import static sanko.normalize.NameWord.Kind.PARTICLE;
import static sanko.normalize.NameWord.Kind.SUFFIX;

import java.util.ArrayList;
import java.util.List;

/** The words between two separators of a list of names: a whole name, or half of one. */
final class NamePart {
  /** What stands before a part, from the weakest separator to the strongest. */
  enum Joint {
    COMMA,
    AND,
    BREAK
  }

  final Joint joint;
  final List<NameWord> words = new ArrayList<>(4);
  String suffix = "";

  /** Where the part is in the list's text. */
  int start;

  int end;

  NamePart(Joint joint, int start) {
    this.joint = joint;
    this.start = start;
    this.end = start;
  }

  void add(NameWord word, int wordEnd) {
    boolean numbered =
        (word.text().equals("II") || word.text().equals("IV"))
            && words.size() > 1
            && (has(INITIALS) || has(CAPITALS) || first().isGivenName());
    if (word.is(SUFFIX) || numbered) {
      suffix =
          word.text().length() <= 3 && word.text().endsWith("r") ? capitalised(word) : word.text();
    } else {
      words.add(word);
    }
    end = wordEnd;
  }

  private static String capitalised(NameWord word) {
    return Character.toUpperCase(word.text().charAt(0)) + word.text().substring(1) + '.';
  }

  NameWord first() {
    return words.get(0);
  }

  NameWord last() {
    return words.get(words.size() - 1);
  }

  boolean has(NameWord.Kind kind) {
    return count(kind) > 0;
  }

  int count(NameWord.Kind kind) {
    int count = 0;
    for (NameWord word : words) {
      count += word.is(kind) ? 1 : 0;
    }
    return count;
  }

  /** Whether the part is like "J. A.", "JA" or "J. van der". */
  boolean isInitials() {
    return !has(NAME) && !first().is(PARTICLE) && (count(CAPITALS) == 0 || isShortCapitals());
  }

  private boolean isShortCapitals() {
    return first().text().length() < 3 || !WordFlags.is(WordFlags.FAMILY, first().text());
  }

  /** Whether the part is one name, with or without particles. */
  boolean isOneName() {
    for (NameWord word : words.subList(0, words.size() - 1)) {
      if (!word.mayBeParticle()) {
        return false;
      }
    }
    return !last().is(INITIALS);
  }

  /** Decides, for each short word in capitals, between a name and initials. */
  void settleCapitals() {
    if (words.size() == 1 || !has(CAPITALS)) {
      return;
    }
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).is(CAPITALS) && isName(i)) {
        words.set(i, words.get(i).as(NAME));
      }
    }
    if (!has(NAME) && words.stream().noneMatch(word -> word.is(CAPITALS) && word.dotted())) {
      int family = likeliestFamily();
      words.set(family, words.get(family).as(NAME));
    }
    words.replaceAll(word -> word.is(CAPITALS) ? word.as(INITIALS) : word);
  }

  private boolean isName(int index) {
    NameWord word = words.get(index);
    NameWord other = words.get(index == 0 ? 1 : index - 1);
    if (word.mayBeParticle() && index + 1 < words.size()) {
      NameWord next = words.get(index + 1);
      return next.isAllCapitals() && (next.text().length() > 3 || index + 2 < words.size());
    }
    int length = word.text().length();
    return length > 2
        && (length > 3 || other.isAllCapitals() || (index > 0 && other.isGivenName()))
        && WordFlags.is(WordFlags.FAMILY | WordFlags.GIVEN, word.text());
  }

  /** In "WU X", "J. LI" and "LI JA", some word must be the family name. */
  private int likeliestFamily() {
    int fallback = -1;
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).is(CAPITALS) && WordFlags.is(WordFlags.FAMILY, words.get(i).text())) {
        return i;
      }
      fallback = fallback < 0 && words.get(i).is(CAPITALS) ? i : fallback;
    }
    return Math.max(fallback, 0);
  }

  /** Moves the words from an index on into a new part. */
  NamePart cut(int index) {
    NamePart rest = new NamePart(Joint.BREAK, start);
    rest.end = end;
    List<NameWord> moved = words.subList(index, words.size());
    rest.words.addAll(moved);
    moved.clear();
    return rest;
  }
}
