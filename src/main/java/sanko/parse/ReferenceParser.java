package sanko.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.crf.Crf;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.lexicon.Lexicon;
import sanko.model.ModelFile;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.substitute.Entries;
import sanko.substitute.SubstituteDictionaries;
import sanko.text.Tokens;

/** Labels the fields of printed references. It is immutable, so threads can share it. */
public final class ReferenceParser {
  /** Room for the author list of the largest collaborations. */
  public static final int MAX_CHARACTERS = 100_000;

  private static final String VERSION = "parser.version";
  private static final String LEXICON = "parser.lexicon";
  private static final String CRF = "parser.crf";
  private static final String SUBSTITUTES = "parser.substitutes";

  private final Lexicon lexicon;
  private final Crf crf;
  private final @Nullable SubstituteDictionaries substitutes;

  public ReferenceParser(Lexicon lexicon, Crf crf) {
    this(lexicon, crf, null);
  }

  public ReferenceParser(Lexicon lexicon, Crf crf, @Nullable SubstituteDictionaries substitutes) {
    this.substitutes = substitutes;
    this.lexicon = lexicon;
    this.crf = crf;
  }

  public static ReferenceParser read(ModelFile file) {
    if (file.get(VERSION, ModelReader::number) != ReferenceFeatures.VERSION) {
      throw new SankoException(file.name() + ": this parser model needs a later Sanko");
    }
    Crf crf = file.get(CRF, Crf::read);
    if (crf.labels() != Tags.COUNT) {
      throw new SankoException(file.name() + ": damaged model: it has the wrong number of labels");
    }
    return new ReferenceParser(
        file.get(LEXICON, Lexicon::read),
        crf,
        file.has(SUBSTITUTES) ? file.get(SUBSTITUTES, SubstituteDictionaries::read) : null);
  }

  public ModelFile toFile() {
    ModelFile file =
        ModelFile.EMPTY
            .with(VERSION, new ModelWriter().number(ReferenceFeatures.VERSION))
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
    if (text.length() > MAX_CHARACTERS) {
      return Parse.unparsed(text, "longer than " + MAX_CHARACTERS + " characters");
    }
    Tokens tokens = new Tokens(text);
    if (tokens.count() == 0) {
      return Parse.unparsed(text, "no words");
    }
    Labelling tags = tag(tokens);
    LabelledReference labelled = Segmenter.cut(tokens, tags::label, lexicon);
    return new Parse(labelled, Certainty.of(tags, labelled), tags.confidence(), null);
  }

  /** Parses the references of one document, in order. */
  public List<Parse> parseList(List<String> texts) {
    return texts.stream().map(this::parse).toList();
  }

  /** The {@link Tags} of the tokens, with their marginals. */
  public Labelling tag(Tokens tokens) {
    return crf.decode(features(tokens));
  }

  /** What this parser's CRF sees of the tokens. */
  public Features features(Tokens tokens) {
    Features features = ReferenceFeatures.of(tokens, lexicon);
    if (substitutes != null) {
      substitutes.addFeatures(tokens, Entries.NO_SOURCE, features);
    }
    return features;
  }

  /** A parser with the same weights and other dictionaries. */
  public ReferenceParser withLexicon(Lexicon other) {
    return new ReferenceParser(other, crf, substitutes);
  }

  /** A parser with other weights for the same features. */
  public ReferenceParser withCrf(Crf other) {
    return new ReferenceParser(lexicon, other, substitutes);
  }
}
