package sanko.parse;

import sanko.crf.Extraction;
import sanko.crf.Features;
import sanko.lexicon.Lexicon;
import sanko.text.Tokens;

/** The parser's features, the same for training and decoding. Templates 0 to 999 are taken. */
public final class ReferenceFeatures {
  private ReferenceFeatures() {}

  /** The {@link FeatureSet#FULL} set. */
  public static Features of(Tokens tokens, Lexicon lexicon) {
    Words words = new Words(tokens, lexicon);
    return new Extraction(tokens.count(), out -> add(words, lexicon, FeatureSet.FULL, out))
        .features();
  }

  static void add(Words words, Lexicon lexicon, FeatureSet set, Features features) {
    PhraseMatches phrases = new PhraseMatches(words, lexicon);
    boolean full = set == FeatureSet.FULL;
    WordFeatures.add(words, phrases, full, features);
    SpanFeatures.add(words, full, features);
    PlaceFeatures.add(words, phrases, full, features);
    NumberFeatures.add(words, features);
  }
}
