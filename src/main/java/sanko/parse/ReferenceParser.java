package sanko.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.crf.Confidence;
import sanko.crf.Crf;
import sanko.crf.Extraction;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.lexicon.Lexicon;
import sanko.model.ModelFile;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.substitute.ChunkVectors;
import sanko.substitute.SubstituteDictionaries;
import sanko.text.Tokens;

/** Labels the fields of printed references. It is immutable, so threads can share it. */
public final class ReferenceParser {
  /** Room for the author list of the largest collaborations. */
  public static final int MAX_CHARACTERS = 100_000;

  /** The probability from which a labelling shows its list's style, and needs no guidance. */
  private static final double SURE = 0.9;

  /** Below this probability there are too many rivals for a few to be worth the search. */
  private static final double HOPELESS = 0.01;

  /** How many references may wait for their list's style, which bounds the memory they hold. */
  private static final int LOOKAHEAD = 200;

  private static final String VERSION = "parser.version";
  private static final String LEXICON = "parser.lexicon";
  private static final String CRF = "parser.crf";
  private static final String SUBSTITUTES = "parser.substitutes";

  private final FeatureSet set;
  private final Lexicon lexicon;
  private final Crf crf;
  private final @Nullable SubstituteDictionaries substitutes;

  /** With weights for the {@link FeatureSet#FULL} features. */
  public ReferenceParser(Lexicon lexicon, Crf crf) {
    this(lexicon, crf, null);
  }

  public ReferenceParser(Lexicon lexicon, Crf crf, @Nullable SubstituteDictionaries substitutes) {
    this(FeatureSet.FULL, lexicon, crf, substitutes);
  }

  private ReferenceParser(
      FeatureSet set, Lexicon lexicon, Crf crf, @Nullable SubstituteDictionaries substitutes) {
    this.set = set;
    this.substitutes = substitutes;
    this.lexicon = lexicon;
    this.crf = crf;
  }

  public static ReferenceParser read(ModelFile file) {
    FeatureSet set = FeatureSet.ofVersion(file.get(VERSION, ModelReader::number));
    if (set == null) {
      throw new SankoException(file.name() + ": this parser model needs a later Sanko");
    }
    Crf crf = file.get(CRF, Crf::read);
    if (crf.labels() != Tags.COUNT) {
      throw new SankoException(file.name() + ": damaged model: it has the wrong number of labels");
    }
    return new ReferenceParser(
        set,
        file.get(LEXICON, Lexicon::read),
        crf,
        file.has(SUBSTITUTES) ? file.get(SUBSTITUTES, SubstituteDictionaries::read) : null);
  }

  public ModelFile toFile() {
    ModelFile file =
        ModelFile.EMPTY
            .with(VERSION, new ModelWriter().number(set.version))
            .with(LEXICON, lexicon.write(new ModelWriter()))
            .with(CRF, crf.write(new ModelWriter()));
    return substitutes == null
        ? file
        : file.with(SUBSTITUTES, substitutes.write(new ModelWriter()));
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public Crf crf() {
    return crf;
  }

  /** Never fails: a string with no words, or one over the limit, comes back unparsed. */
  public Parse parse(String text) {
    return parseList(List.of(text)).get(0);
  }

  /** Parses the references of one document, in order; the confident ones guide the others. */
  public List<Parse> parseList(List<String> texts) {
    List<Parse> parses = new ArrayList<>(texts.size());
    ListStyle style = new ListStyle();
    List<Supplier<Parse>> waiting = new ArrayList<>();
    for (String text : texts) {
      waiting.add(begin(text, style, texts.size() > ListStyle.FEWEST_EXAMPLES));
      if (waiting.size() == LOOKAHEAD || parses.size() + waiting.size() == texts.size()) {
        waiting.forEach(parse -> parses.add(parse.get()));
        waiting.clear();
      }
    }
    return parses;
  }

  /** Tags a reference, and puts off choosing among its labellings until more style is known. */
  private Supplier<Parse> begin(String text, ListStyle style, boolean listed) {
    if (text.length() > MAX_CHARACTERS) {
      return () -> Parse.unparsed(text, "longer than " + MAX_CHARACTERS + " characters");
    }
    Tokens tokens = new Tokens(text);
    if (tokens.count() == 0) {
      return () -> Parse.unparsed(text, "no words");
    }
    Words words = new Words(tokens, lexicon);
    Labelling best = crf.decode(extraction(words));
    // No rival can have more than the probability that the best labelling leaves.
    double probability = best.probability();
    boolean beatable = 1 - probability > probability * Math.exp(-Layout.oddness(words, best));
    if (probability > HOPELESS && (beatable || (listed && probability < SURE))) {
      return () ->
          finish(
              tokens,
              Layout.leastOdd(
                  best, tags -> Layout.oddness(words, tags) + style.oddness(tokens, tags)));
    }
    if (listed && probability >= SURE) {
      style.learn(tokens, best);
    }
    Parse parse = finish(tokens, best);
    return () -> parse;
  }

  private Parse finish(Tokens tokens, Labelling tags) {
    LabelledReference labelled = Segmenter.cut(tokens, tags::label, lexicon);
    return new Parse(labelled, Certainty.of(tags, labelled), null);
  }

  /** The three confidences that active learning ranks by. They cost more than a parse. */
  public Confidence measure(String text) {
    return text.length() > MAX_CHARACTERS ? Confidence.NONE : tag(new Tokens(text)).confidence();
  }

  /** The {@link Tags} of the tokens, with their marginals. */
  public Labelling tag(Tokens tokens) {
    return crf.decode(extraction(new Words(tokens, lexicon)));
  }

  /** What this parser's CRF sees of the tokens. */
  public Features features(Tokens tokens) {
    return extraction(new Words(tokens, lexicon)).features();
  }

  private Extraction extraction(Words words) {
    return new Extraction(words.tokens.count(), features -> extract(words, features));
  }

  private void extract(Words words, Features features) {
    ReferenceFeatures.add(words, lexicon, set, features);
    if (substitutes != null) {
      substitutes.addFeatures(words.tokens, ChunkVectors.NO_SOURCE, features);
    }
  }

  /** A parser with the same weights and other dictionaries. */
  public ReferenceParser withLexicon(Lexicon other) {
    return new ReferenceParser(set, other, crf, substitutes);
  }

  /** A parser with other weights for the same features. */
  public ReferenceParser withCrf(Crf other) {
    return new ReferenceParser(set, lexicon, other, substitutes);
  }

  /** A parser with the same weights that extracts more features, or fewer. */
  public ReferenceParser withFeatures(FeatureSet other) {
    return new ReferenceParser(other, lexicon, crf, substitutes);
  }
}
