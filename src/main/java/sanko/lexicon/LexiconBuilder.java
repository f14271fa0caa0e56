package sanko.lexicon;

import java.util.List;
import sanko.model.HashedTable;
import sanko.text.Hashes;
import sanko.text.Resources;
import sanko.text.Tokens;

/** Adds to or takes from a {@link Lexicon}. */
public final class LexiconBuilder {
  private static final int CLUSTER_BITS = Lexicon.CLUSTERS << Lexicon.CLUSTER_SHIFT;

  private final HashedTable.Builder entries;
  private final HashedTable.Builder keywords;

  LexiconBuilder(Lexicon start) {
    entries = start.entries.toBuilder();
    keywords = start.keywords.toBuilder();
  }

  /** Adds a word or phrase. One of over {@link Lexicon#MAX_PHRASE_WORDS} words never matches. */
  public LexiconBuilder add(Dictionary dictionary, String phrase) {
    Tokens tokens = new Tokens(phrase);
    if (tokens.count() == 0 || tokens.count() > Lexicon.MAX_PHRASE_WORDS) {
      return this;
    }
    long hash = tokens.hash(0);
    for (int token = 1; token < tokens.count(); token++) {
      set(hash, Lexicon.CONTINUES);
      hash = Lexicon.phrase(hash, tokens.hash(token));
    }
    return set(hash, dictionary.bit());
  }

  /** Adds Sanko's keywords, and its months to their dictionary. */
  public LexiconBuilder addKeywords() {
    for (List<String> line : Resources.rows("lexicon/keywords.txt", " ")) {
      Keyword keyword = Keyword.valueOf(line.get(0));
      for (String word : line.subList(1, line.size())) {
        long hash =
            word.startsWith("*") ? Lexicon.ending(word, 1, word.length()) : Hashes.folded(word);
        keywords.merge(hash, keyword.code(), (old, code) -> old != 0 ? old : code);
        if (keyword == Keyword.MONTH) {
          add(Dictionary.MONTHS, word);
        }
      }
    }
    return this;
  }

  public LexiconBuilder cluster(String word, int cluster) {
    return set(Hashes.folded(word), cluster << Lexicon.CLUSTER_SHIFT);
  }

  /** Sets the cluster of unknown words that end like this one. */
  public LexiconBuilder subwordCluster(long subword, int cluster) {
    return set(subword, cluster << Lexicon.CLUSTER_SHIFT);
  }

  /** The hash that words which share a subword cluster have in common. */
  public static long subword(String word) {
    return Lexicon.subword(word, 0, word.length());
  }

  /** Records levels from 0 to 3 of a word's use; see {@link Lexicon#usage}. */
  public LexiconBuilder usage(long word, int asName, int asWord, int inJournals) {
    return set(word, (asName << 4 | asWord << 2 | inJournals) << Lexicon.USAGE_SHIFT);
  }

  public LexiconBuilder abbreviation(long word) {
    return set(word, Lexicon.ABBREVIATION);
  }

  public LexiconBuilder without(Dictionary dictionary) {
    entries.mask(~dictionary.bit());
    return this;
  }

  public LexiconBuilder withoutClusters() {
    entries.mask(~CLUSTER_BITS);
    return this;
  }

  private LexiconBuilder set(long hash, int bits) {
    entries.merge(hash, bits, (old, added) -> old | added);
    return this;
  }

  public Lexicon build() {
    return new Lexicon(entries.build(), keywords.build());
  }
}
