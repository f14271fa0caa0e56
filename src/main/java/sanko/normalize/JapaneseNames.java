package sanko.normalize;

import sanko.text.Chars;

/** Finds where the family name ends in a Japanese name that is printed without a space. */
final class JapaneseNames {
  private static final int LONGEST_FAMILY = 4;

  private JapaneseNames() {}

  static Name divide(String name) {
    boolean familyAlone = WordFlags.isJapanese(WordFlags.FAMILY, name);
    if (familyAlone || name.length() < 2 || (name.length() == 2 && !isKnown(name))) {
      return Name.person(name, "");
    }
    int best = 0;
    int bestScore = -1;
    for (int cut = 1; cut < name.length() && cut <= LONGEST_FAMILY; cut++) {
      int score = score(name, cut);
      if (score > bestScore && !Character.isLowSurrogate(name.charAt(cut))) {
        best = cut;
        bestScore = score;
      }
    }
    return best == 0
        ? Name.person(name, "")
        : Name.person(name.substring(0, best), name.substring(best));
  }

  /** Known names count most; then a change of script, and the usual length of two. */
  private static int score(String name, int cut) {
    boolean scriptChanges = Chars.kind(name.charAt(cut - 1)) != Chars.kind(name.charAt(cut));
    return (WordFlags.isJapanese(WordFlags.FAMILY, name.substring(0, cut)) ? 6 : 0)
        + (WordFlags.isJapanese(WordFlags.GIVEN, name.substring(cut)) ? 4 : 0)
        + (scriptChanges ? 2 : 0)
        + (cut == 2 ? 3 : cut == 3 ? 1 : 0)
        + (name.length() - cut == 2 ? 1 : 0);
  }

  /** Whether the text is a known family name, alone or with a known given name. */
  static boolean isKnown(String name) {
    for (int cut = 1; cut < name.length() && cut <= LONGEST_FAMILY; cut++) {
      if (WordFlags.isJapanese(WordFlags.FAMILY, name.substring(0, cut))
          && WordFlags.isJapanese(WordFlags.GIVEN, name.substring(cut))) {
        return true;
      }
    }
    return WordFlags.isJapanese(WordFlags.FAMILY, name);
  }

  /** Whether the second word can only be the given name to the first. */
  static boolean isPair(String family, String given) {
    return WordFlags.isJapanese(WordFlags.FAMILY, family)
        && WordFlags.isJapanese(WordFlags.GIVEN, given)
        && (given.length() == 1 || !WordFlags.isJapanese(WordFlags.FAMILY, given));
  }
}
