package sanko.find;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import sanko.model.HashedTable;
import sanko.text.Chars;
import sanko.text.Hashes;
import sanko.text.Resources;

/** Loads this package's lists of words, which are grouped under names in brackets. */
final class WordList {
  private WordList() {}

  /** Maps the hash of each entry's letters to its group's value. */
  static HashedTable load(String resource, ToIntFunction<String> valueOfGroup) {
    return load(resource, valueOfGroup, entry -> entry);
  }

  /** As {@link #load(String, ToIntFunction)}, for a part of each entry. */
  static HashedTable load(
      String resource, ToIntFunction<String> valueOfGroup, UnaryOperator<String> part) {
    HashedTable.Builder table = new HashedTable.Builder();
    int value = 0;
    for (List<String> row : Resources.rows("find/" + resource, ";")) {
      for (String entry : row) {
        if (entry.startsWith("[")) {
          value = valueOfGroup.applyAsInt(entry.substring(1, entry.length() - 1));
        } else {
          String words = part.apply(entry.strip());
          table.put(letters(0, words, 0, words.length()), value);
        }
      }
    }
    return table.build();
  }

  /** Extends a hash by the folded letters in a range, so spacing and numbers do not count. */
  static long letters(long hash, String text, int start, int end) {
    long extended = hash;
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      if (Chars.kind(c) > Chars.DIGIT) {
        extended = Hashes.mix(extended, Chars.fold(c));
      }
    }
    return extended;
  }
}
