package sanko.train.lexicon;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.model.HashedTable;
import sanko.normalize.JournalWords;
import sanko.normalize.WordFlags;
import sanko.text.Hashes;

/** Counts the words of titles and names, and keeps those seen at least twice. */
final class LexiconLearner {
  private static final Pattern WORD =
      Pattern.compile("[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}]{2,}");

  private static final Pattern HYPHENATED = Pattern.compile("\\p{L}{4,}+-\\p{L}{4,}+");

  private final Map<String, Integer> common = new HashMap<>();
  private final Map<String, Integer> given = new HashMap<>();

  /** How much more often each word had a full stop than not. */
  private final Map<String, Integer> stopped = new HashMap<>();

  /** For each family name, where its inner capital was printed; 0 for none. */
  private final Map<String, Votes<Integer>> family = new TreeMap<>();

  void addTitle(String title) {
    for (Matcher word = WORD.matcher(title); word.find(); ) {
      boolean broken =
          title.startsWith("- ", word.end()) || title.startsWith("- ", word.start() - 2);
      common.merge(JournalWords.fold(word.group()), broken ? 0 : 1, Integer::sum);
    }
    // "largescale" is no word while "large-scale" is the commoner.
    for (Matcher pair = HYPHENATED.matcher(title); pair.find(); ) {
      common.merge(JournalWords.fold(pair.group().replace("-", "")), -1, Integer::sum);
    }
  }

  void addAbbreviatedJournal(String name) {
    for (Matcher word = WORD.matcher(name.contains(".") ? name : ""); word.find(); ) {
      stopped.merge(
          JournalWords.fold(word.group()), name.startsWith(".", word.end()) ? 1 : -1, Integer::sum);
    }
  }

  /** Adds a name written "Family, Given". */
  void addAuthor(String name) {
    int comma = name.indexOf(',');
    for (Matcher word = WORD.matcher(comma < 0 ? "" : name); word.find(); ) {
      String text = word.group();
      if (text.chars().noneMatch(Character::isLowerCase) || Character.isLowerCase(text.charAt(0))) {
        continue;
      }
      if (word.start() > comma) {
        given.merge(JournalWords.fold(text), 1, Integer::sum);
      } else {
        Votes.add(family, JournalWords.fold(text), innerCapital(text), 1);
      }
    }
  }

  /** Adds a name from a dictionary, which counts as much as a few authors who have it. */
  void addGivenName(String name) {
    given.merge(JournalWords.fold(name), 3, Integer::sum);
  }

  private static int innerCapital(String word) {
    for (int i = 1; i < word.length() && i < 8; i++) {
      if (Character.isUpperCase(word.charAt(i))) {
        return i;
      }
    }
    return 0;
  }

  HashedTable build() {
    HashedTable.Builder table = new HashedTable.Builder();
    stopped.forEach((word, count) -> flag(table, word, count > 0 ? WordFlags.ABBREVIATION : 0));
    common.forEach((word, count) -> flag(table, word, count > 1 ? WordFlags.COMMON : 0));
    family.forEach(
        (word, tally) ->
            flag(
                table,
                word,
                tally.total() > 1
                    ? WordFlags.FAMILY | tally.commonest() << WordFlags.CAPITAL_SHIFT
                    : 0));
    // Most records give initials only, so given names are undercounted.
    given.forEach(
        (word, count) ->
            flag(
                table,
                word,
                count > 1 && 4 * count > family.getOrDefault(word, new Votes<>()).total()
                    ? WordFlags.GIVEN
                    : 0));
    return table.build();
  }

  static void flag(HashedTable.Builder table, String word, int flags) {
    table.merge(Hashes.folded(word), flags, (old, added) -> old | added);
  }
}
