package sanko.normalize;

import java.util.Locale;
import sanko.model.HashedTable;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;
import sanko.text.Chars;
import sanko.text.Hashes;

/**
 * How the words of journal names are shortened and capitalised. Each table is keyed by a folded
 * hash, and a mask has one bit a letter, the first letter lowest.
 *
 * @param kept from a word to the mask of the letters that its standard abbreviation keeps
 * @param endings from an ending to one more than the number of letters that a new word loses
 * @param capitals from a word such as "PLoS" to the mask of its capitals
 * @param titles from a whole abbreviated name to the mask of the words that it is cited by
 */
public record Abbreviations(
    HashedTable kept, HashedTable endings, HashedTable capitals, HashedTable titles) {
  public static final String MODEL = "journals";

  /** The mask of a word that is never shortened, however long it is. */
  public static final int WHOLE = (1 << 24) - 1;

  public static final int LONGEST_ENDING = 9;
  public static final int SHORTEST_STEM = 4;

  static Abbreviations shipped() {
    return ModelFile.shipped(MODEL)
        .get(
            MODEL,
            in ->
                new Abbreviations(
                    HashedTable.read(in),
                    HashedTable.read(in),
                    HashedTable.read(in),
                    HashedTable.read(in)));
  }

  public ModelFile toModel() {
    return ModelFile.EMPTY.with(
        MODEL, titles.write(capitals.write(endings.write(kept.write(new ModelWriter())))));
  }

  /** The standard abbreviation of a folded word, or of another abbreviation of it. */
  String shorten(String word) {
    int mask = kept.get(Hashes.folded(word));
    if (mask == 0) {
      return withoutEnding(word);
    } else if (mask == WHOLE) {
      return word;
    }
    StringBuilder letters = new StringBuilder(word.length());
    for (int i = 0; i < word.length() && i < 24; i++) {
      if ((mask >> i & 1) != 0) {
        letters.append(word.charAt(i));
      }
    }
    return letters.toString();
  }

  private String withoutEnding(String word) {
    for (int start = Math.max(1, word.length() - LONGEST_ENDING); start < word.length(); start++) {
      int lost = endings.get(Hashes.folded(word, start, word.length())) - 1;
      if (lost >= 0) {
        return word.length() - lost >= SHORTEST_STEM
            ? word.substring(0, word.length() - lost)
            : word;
      }
    }
    return word;
  }

  /** A folded word in its usual capitals. One that is new keeps them if it may be an acronym. */
  String capitalise(String word, boolean printedAsAcronym) {
    long hash = Hashes.folded(word);
    int mask = capitals.get(hash);
    if (mask == 0 && printedAsAcronym && kept.get(hash) == 0) {
      return word.toUpperCase(Locale.ROOT);
    }
    char[] letters = word.toCharArray();
    for (int i = 0; i < letters.length && i < 24; i++) {
      if ((Math.max(mask, 1) >> i & 1) != 0 && Chars.kind(letters[i]) == Chars.LOWER) {
        letters[i] = Character.toUpperCase(letters[i]);
      }
    }
    return new String(letters);
  }
}
