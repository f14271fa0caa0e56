package sanko.lexicon;

import sanko.model.HashedTable;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.text.Chars;
import sanko.text.Hashes;

/**
 * Hashed words and phrases. An entry packs a bit for each {@link Dictionary}, whether a longer
 * phrase starts this way, the word's embedding cluster, and how it is used.
 */
public final class Lexicon {
  public static final Lexicon EMPTY = new Lexicon(HashedTable.EMPTY, HashedTable.EMPTY);

  public static final int MAX_PHRASE_WORDS = 12;
  public static final int CLUSTERS = 255;

  static final int DICTIONARIES = 0xFF;
  static final int CONTINUES = 1 << 8;
  static final int CLUSTER_SHIFT = 9;
  static final int USAGE_SHIFT = 17;
  static final int ABBREVIATION = 1 << 23;
  static final int LETTERS_OF_ENDING = 5;
  private static final int KANJI_OF_ENDING = 3;
  private static final int LETTERS_OF_SUBWORD = 4;

  final HashedTable entries;
  final HashedTable keywords;

  Lexicon(HashedTable entries, HashedTable keywords) {
    this.entries = entries;
    this.keywords = keywords;
  }

  /** The entry of a word's hash or a {@link #phrase}, or 0. */
  public int entry(long hash) {
    return entries.get(hash);
  }

  /** The hash of a word or phrase followed by one more word. */
  public static long phrase(long start, long word) {
    return Hashes.mix(start, ' ', word);
  }

  public static int dictionaries(int entry) {
    return entry & DICTIONARIES;
  }

  public static boolean continues(int entry) {
    return (entry & CONTINUES) != 0;
  }

  /** From 1 to {@link #CLUSTERS}, or 0 for a word with no embedding. */
  public static int cluster(int entry) {
    return entry >>> CLUSTER_SHIFT & CLUSTERS;
  }

  /**
   * Two bits each for how often a word is a name, an ordinary word, and part of a journal's name.
   */
  public static int usage(int entry) {
    return entry >>> USAGE_SHIFT & 0x3F;
  }

  /** Whether the word is a usual abbreviation in journals' names. */
  public static boolean isAbbreviation(int entry) {
    return (entry & ABBREVIATION) != 0;
  }

  /** An entry with the cluster that most words ending like this one have, or 0. */
  public int subwordEntry(String text, int start, int end) {
    return entries.get(subword(text, start, end));
  }

  static long subword(String text, int start, int end) {
    int length = Chars.isUnspaced(text.charAt(start)) ? 1 : LETTERS_OF_SUBWORD;
    return ending(text, Math.max(start, end - length), end);
  }

  static long ending(String text, int start, int end) {
    return Hashes.mix(Hashes.folded(text, start, end), '*');
  }

  /** The {@link Keyword#code} of a word, by its hash or else by its ending, or 0. */
  public int keyword(long hash, String text, int start, int end) {
    int code = keywords.get(hash);
    if (Chars.kind(text.charAt(start)) == Chars.KANJI) {
      for (int from = Math.max(start, end - KANJI_OF_ENDING); code == 0 && from < end; from++) {
        code = keywords.get(ending(text, from, end));
      }
    } else if (code == 0 && end - start > LETTERS_OF_ENDING + 3) {
      code = keywords.get(ending(text, end - LETTERS_OF_ENDING, end));
    }
    return code;
  }

  public LexiconBuilder toBuilder() {
    return new LexiconBuilder(this);
  }

  public ModelWriter write(ModelWriter out) {
    return keywords.write(entries.write(out));
  }

  public static Lexicon read(ModelReader in) {
    Lexicon lexicon = new Lexicon(HashedTable.read(in), HashedTable.read(in));
    ModelReader.require(lexicon.keywords.largestValue() <= Keyword.values().length);
    return lexicon;
  }
}
