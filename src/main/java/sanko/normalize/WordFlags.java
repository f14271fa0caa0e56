package sanko.normalize;

import sanko.model.HashedTable;
import sanko.model.ModelFile;
import sanko.text.Hashes;

/** What models/lexicon.sanko knows of a word: a set of flags under the word's folded hash. */
public final class WordFlags {
  public static final String MODEL = "lexicon";

  /** The section for words in Latin letters and the like. */
  public static final String WORDS = "words";

  /** The section for Japanese names, which has only {@link #FAMILY} and {@link #GIVEN}. */
  public static final String JAPANESE = "japanese";

  /** A word of titles. */
  public static final int COMMON = 1;

  public static final int FAMILY = 2;

  /** A given name; in {@link #WORDS}, more often that than a family name. */
  public static final int GIVEN = 4;

  /** A word of journal names that is printed with a full stop. */
  public static final int ABBREVIATION = 8;

  /** The flags above this bit hold the index of a family name's inner capital, as in DeLuca. */
  public static final int CAPITAL_SHIFT = 4;

  private WordFlags() {}

  static int flags(String word) {
    return Words.TABLE.get(Hashes.folded(word));
  }

  static boolean is(int flag, String word) {
    return (flags(word) & flag) != 0;
  }

  static boolean isJapanese(int flag, String name) {
    return (Japanese.TABLE.get(Hashes.folded(name)) & flag) != 0;
  }

  // Each table loads on first use, which many runs never come to.
  private static final class Words {
    static final HashedTable TABLE = ModelFile.shipped(MODEL).get(WORDS, HashedTable::read);
  }

  private static final class Japanese {
    static final HashedTable TABLE = ModelFile.shipped(MODEL).get(JAPANESE, HashedTable::read);
  }
}
