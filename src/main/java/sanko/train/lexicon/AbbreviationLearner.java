package sanko.train.lexicon;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sanko.model.HashedTable;
import sanko.normalize.Abbreviations;
import sanko.normalize.JournalNames;
import sanko.normalize.JournalWords;
import sanko.text.Hashes;

/** Learns, from pairs of journal names and their abbreviations, how each word is shortened. */
final class AbbreviationLearner {
  /** A word that is left whole more often than this stays whole. */
  private static final double MOSTLY_WHOLE = 0.8;

  /** A single letter says little, so it must be as usual as "J" and "R" are. */
  private static final int USES_OF_A_LETTER = 15;

  /** For each full word, how often it was written in each way. */
  private final Map<String, Votes<String>> written = new TreeMap<>();

  record Pair(String full, String abbreviated) {}

  private AbbreviationLearner() {}

  /** The names, of any journals, only show which words have unusual capitals. */
  static Abbreviations learn(List<Pair> pairs, Collection<String> names) {
    AbbreviationLearner learner = new AbbreviationLearner();
    pairs.forEach(learner::align);
    Map<String, String> standard = learner.standardForms();
    HashedTable.Builder kept = new HashedTable.Builder();
    learner
        .withVariants(standard)
        .forEach((word, form) -> kept.put(Hashes.folded(word), mask(word, form)));
    Abbreviations byWord =
        new Abbreviations(kept.build(), endings(standard), capitals(names), HashedTable.EMPTY);
    return new Abbreviations(
        byWord.kept(),
        byWord.endings(),
        byWord.capitals(),
        titles(pairs, new JournalNames(byWord)));
  }

  /** Names with a subtitle or a translation, which every abbreviation of them leaves out. */
  private static HashedTable titles(List<Pair> pairs, JournalNames names) {
    Map<String, Votes<Integer>> masks = new TreeMap<>();
    for (Pair pair : pairs) {
      List<String> full = folded(pair.full());
      List<String> forms = folded(pair.abbreviated());
      int cited = 0;
      for (int i = 0; i < full.size() && i < 24 && Integer.bitCount(cited) < forms.size(); i++) {
        cited |= mask(full.get(i), forms.get(Integer.bitCount(cited))) != 0 ? 1 << i : 0;
      }
      boolean shorter =
          Integer.bitCount(cited) == forms.size()
              && forms.size() < full.size()
              && !pair.abbreviated().matches(".*[\\[(].*");
      Votes.add(masks, JournalWords.fold(names.abbreviate(pair.full())), shorter ? cited : 0, 1);
      Votes.add(masks, JournalWords.fold(names.abbreviate(pair.abbreviated())), 0, 1);
    }
    HashedTable.Builder titles = new HashedTable.Builder();
    masks.forEach(
        (name, tally) ->
            titles.put(Hashes.folded(name), tally.counts().size() == 1 ? tally.commonest() : 0));
    return titles.build();
  }

  /** Matches each short word with the next full word that it can be made from. */
  private void align(Pair pair) {
    List<String> full = folded(pair.full());
    int next = 0;
    for (String form : full.size() > 1 ? folded(pair.abbreviated()) : List.<String>of()) {
      for (int i = next; i < full.size(); i++) {
        if (mask(full.get(i), form) != 0) {
          Votes.add(written, full.get(i), form, 1);
          next = i + 1;
          break;
        }
      }
    }
  }

  private Map<String, String> standardForms() {
    Map<String, String> standard = new TreeMap<>();
    written.forEach(
        (word, forms) -> {
          Map<String, Integer> shorter = new TreeMap<>(forms.counts());
          shorter.remove(word);
          shorter
              .entrySet()
              .removeIf(form -> form.getKey().length() == 1 && form.getValue() < USES_OF_A_LETTER);
          boolean whole = forms.count(word) > MOSTLY_WHOLE * forms.total();
          standard.put(
              word,
              whole || shorter.isEmpty() || word.length() < 4
                  ? word
                  : shorter.entrySet().stream()
                      .max(Map.Entry.comparingByValue())
                      .orElseThrow()
                      .getKey());
        });
    return standard;
  }

  /**
   * Adds the other abbreviations of each word, those seen ("econom") and those that a writer could
   * make by cutting later, each under the standard form that it most often stands for.
   */
  private Map<String, String> withVariants(Map<String, String> standard) {
    Map<String, Votes<String>> meanings = new TreeMap<>();
    standard.forEach(
        (word, form) -> {
          written
              .getOrDefault(word, new Votes<>())
              .counts()
              .forEach((seen, count) -> Votes.add(meanings, seen, form, 100 * count));
          for (int cut = Math.max(form.length() + 1, 4); cut < word.length(); cut++) {
            Votes.add(meanings, word.substring(0, cut), form, 1);
          }
        });
    Map<String, String> all = new TreeMap<>();
    meanings.forEach(
        (variant, forms) ->
            all.put(
                variant,
                forms.commonest().length() > 2 && mask(variant, forms.commonest()) != 0
                    ? forms.commonest()
                    : variant));
    standard.forEach(
        (word, form) -> all.merge(word, form, (variant, own) -> own.equals(word) ? variant : own));
    Map<String, String> closed = new TreeMap<>();
    all.forEach((word, form) -> closed.put(word, last(all, form)));
    return closed;
  }

  private static String last(Map<String, String> forms, String form) {
    String shorter = forms.getOrDefault(form, form);
    return shorter.equals(form) ? form : last(forms, shorter);
  }

  /** The endings after which nearly all known words lose the same number of letters. */
  private static HashedTable endings(Map<String, String> standard) {
    Map<String, Votes<Integer>> losses = new TreeMap<>();
    standard.forEach(
        (word, form) -> {
          for (int length = 2;
              length < word.length() && length <= Abbreviations.LONGEST_ENDING;
              length++) {
            int lost = word.startsWith(form) ? word.length() - form.length() : -1;
            Votes.add(losses, word.substring(word.length() - length), lost, 1);
          }
        });
    HashedTable.Builder endings = new HashedTable.Builder();
    losses.forEach(
        (ending, tally) -> {
          int lost = tally.commonest();
          if (lost >= 0
              && lost <= ending.length()
              && tally.count(lost) >= Math.max(3, 0.5 * tally.total())) {
            endings.put(Hashes.folded(ending), lost + 1);
          }
        });
    return endings.build();
  }

  private static HashedTable capitals(Collection<String> names) {
    Map<String, Votes<Integer>> masks = new TreeMap<>();
    for (String name : names) {
      List<String> words = JournalWords.of(name);
      boolean shouted = words.size() > 1 && name.chars().noneMatch(Character::isLowerCase);
      for (String word : shouted ? List.<String>of() : words) {
        int mask = 0;
        for (int i = 0; i < word.length() && i < 24; i++) {
          mask |= Character.isUpperCase(word.charAt(i)) ? 1 << i : 0;
        }
        Votes.add(masks, JournalWords.fold(word), Math.max(mask, 1), 1);
      }
    }
    HashedTable.Builder capitals = new HashedTable.Builder();
    masks.forEach((word, tally) -> capitals.put(Hashes.folded(word), tally.commonest()));
    return capitals.build();
  }

  /** The letters of a word that spell a form with the same first letter, or 0 if none do. */
  private static int mask(String word, String form) {
    if (word.equals(form)) {
      return Abbreviations.WHOLE;
    }
    int mask = 0;
    int at = -1;
    for (int i = 0; i < form.length(); i++) {
      at = word.indexOf(form.charAt(i), at + 1);
      if (at < 0 || at > 22 || (i == 0 && at > 0)) {
        return 0;
      }
      mask |= 1 << at;
    }
    return mask;
  }

  private static List<String> folded(String name) {
    return JournalWords.of(name).stream().map(JournalWords::fold).toList();
  }
}
