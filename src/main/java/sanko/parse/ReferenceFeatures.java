package sanko.parse;

import sanko.crf.Features;
import sanko.lexicon.Lexicon;
import sanko.text.Tokens;

/** The parser's features, the same for training and decoding. Templates 0 to 999 are taken. */
public final class ReferenceFeatures {
  /** Stored in each model. Any change to what is extracted needs a new one. */
  static final int VERSION = 1;

  private ReferenceFeatures() {}

  public static Features of(Tokens tokens, Lexicon lexicon) {
    Features features = new Features(tokens.count());
    add(new Words(tokens, lexicon), lexicon, features);
    return features;
  }

  static void add(Words words, Lexicon lexicon, Features features) {
    PhraseMatches phrases = new PhraseMatches(words, lexicon);
    WordFeatures.add(words, phrases, features);
    SpanFeatures.add(words, features);
    PlaceFeatures.add(words, phrases, features);
    NumberFeatures.add(words, features);
  }
}
