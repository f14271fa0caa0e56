package sanko.train.shipped;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import sanko.lexicon.Dictionary;
import sanko.lexicon.Lexicon;
import sanko.lexicon.LexiconBuilder;
import sanko.text.Chars;
import sanko.text.Tokens;
import sanko.train.Corpora;
import sanko.train.synthetic.HouseStyle;
import sanko.train.synthetic.Pools;

/** Fills the dictionaries, and counts how each word is used. */
final class ShippedLexicon {
  private static final Map<String, Dictionary> FILES =
      Map.of(
          "given-names", Dictionary.GIVEN_NAMES,
          "family-names", Dictionary.FAMILY_NAMES,
          "places", Dictionary.PLACES,
          "publishers", Dictionary.PUBLISHERS,
          "journals", Dictionary.JOURNALS,
          "conferences", Dictionary.CONFERENCES,
          "organisations", Dictionary.ORGANISATIONS);

  private static final Map<String, Dictionary> POOLS =
      Map.of(
          "given", Dictionary.GIVEN_NAMES,
          "givenKnown.ja", Dictionary.GIVEN_NAMES,
          "familyKnown.ja", Dictionary.FAMILY_NAMES,
          "place.ja", Dictionary.PLACES,
          "publisher.ja", Dictionary.PUBLISHERS,
          "latinJournal", Dictionary.JOURNALS,
          "abbreviation", Dictionary.JOURNALS,
          "journal.ja", Dictionary.JOURNALS,
          "meeting.ja", Dictionary.CONFERENCES,
          "organisation.ja", Dictionary.ORGANISATIONS);

  private static final int AS_NAME = 0;
  private static final int AS_WORD = 1;
  private static final int IN_JOURNALS = 2;

  /** The counts from which each use reaches levels 1, 2 and 3. */
  private static final int[][] LEVELS = {{2, 6, 40}, {2, 8, 60}, {1, 3, 30}};

  private static final int DRAWS_FROM_GRAMMAR = 600;

  private final Map<Long, int[]> uses = new HashMap<>();

  private ShippedLexicon() {}

  static LexiconBuilder build(Corpora corpora, Pools pools) {
    LexiconBuilder lexicon = Lexicon.EMPTY.toBuilder().addKeywords();
    FILES.forEach(
        (file, dictionary) ->
            corpora.lines("dictionaries/" + file + ".txt").stream()
                .filter(entry -> dictionary != Dictionary.FAMILY_NAMES || entry.matches("\\p{L}+"))
                .forEach(entry -> lexicon.add(dictionary, entry)));
    POOLS.forEach(
        (pool, dictionary) -> pools.get(pool).forEach(entry -> lexicon.add(dictionary, entry)));
    Set.copyOf(pools.get("catalogueJournal"))
        .forEach(name -> lexicon.add(Dictionary.JOURNALS, name));
    ShippedLexicon usage = new ShippedLexicon();
    for (String language : List.of("en", "de", "fr", "es", "pt", "it")) {
      HouseStyle style = new HouseStyle(language, pools, new Random(1));
      for (int i = 0; i < DRAWS_FROM_GRAMMAR; i++) {
        lexicon.add(
            Dictionary.PUBLISHERS, style.text(language.matches("en|de") ? "house" : "publisher"));
        lexicon.add(Dictionary.JOURNALS, style.text("fieldJournal"));
        lexicon.add(Dictionary.PLACES, language.equals("en") ? "" : style.text("city"));
        usage.count(
            List.of(style.text("commonNoun"), style.text("adjective")), AS_WORD, 1, kind -> true);
      }
    }
    usage.count(pools.get("family"), AS_NAME, 1, kind -> true);
    usage.count(pools.get("given"), AS_NAME, 1, kind -> true);
    usage.count(pools.get("anyTitle"), AS_WORD, 1, kind -> kind == Chars.LOWER);
    usage.count(pools.get("body"), AS_WORD, 1, kind -> kind == Chars.LOWER);
    usage.count(pools.get("word"), AS_WORD, LEVELS[AS_WORD][0], kind -> true);
    usage.count(pools.get("word.de"), AS_WORD, LEVELS[AS_WORD][1], kind -> true);
    usage.count(pools.get("noun.ja"), AS_WORD, LEVELS[AS_WORD][1], kind -> true);
    usage.count(pools.get("journal"), IN_JOURNALS, 1, kind -> true);
    usage.count(pools.get("abbreviation"), IN_JOURNALS, 1, kind -> true);
    usage.uses.forEach(
        (word, counts) ->
            lexicon.usage(
                word, level(counts, AS_NAME), level(counts, AS_WORD), level(counts, IN_JOURNALS)));
    for (String journal : pools.get("abbreviation")) {
      Tokens tokens = new Tokens(journal);
      for (int token = 0; token < tokens.count(); token++) {
        if (journal.startsWith(".", tokens.end(token)) && tokens.length(token) > 1) {
          lexicon.abbreviation(tokens.hash(token));
        }
      }
    }
    return lexicon;
  }

  private void count(List<String> texts, int use, int weight, IntPredicate kinds) {
    for (String text : texts) {
      Tokens tokens = new Tokens(text);
      for (int token = 0; token < tokens.count(); token++) {
        if (tokens.kind(token) != Chars.DIGIT && kinds.test(tokens.kind(token))) {
          uses.computeIfAbsent(tokens.hash(token), unused -> new int[LEVELS.length])[use] += weight;
        }
      }
    }
  }

  private static int level(int[] counts, int use) {
    int level = 0;
    for (int least : LEVELS[use]) {
      level += counts[use] >= least ? 1 : 0;
    }
    return level;
  }
}
