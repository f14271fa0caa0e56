package sanko;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.find.ReferenceFinder;
import sanko.model.ModelFile;
import sanko.normalize.Normalizer;
import sanko.normalize.Reference;
import sanko.parse.ReferenceParser;

/**
 * Finds and parses references, with no need of Solr. It is immutable: load one and share it among
 * threads.
 *
 * <pre>{@code
 * Reference reference = Sanko.load().parse("Hale, R. (2011). Tide tables. Port Notes, 4, 1-9.");
 * reference.year(); // 2011
 * }</pre>
 */
public final class Sanko {
  private final ReferenceParser parser;
  private final String modelId;

  /** Null stands for the shipped one, which parsing alone never loads. */
  private final @Nullable ReferenceFinder finder;

  private Sanko(ModelFile model) {
    this(ReferenceParser.read(model), model.id(), null);
  }

  private Sanko(ReferenceParser parser, String modelId, @Nullable ReferenceFinder finder) {
    this.parser = parser;
    this.modelId = modelId;
    this.finder = finder;
  }

  private static final class Shipped {
    static final Sanko SANKO = new Sanko(ModelFile.shipped("parser"));
  }

  /** With the models in the jar, which are loaded once. */
  public static Sanko load() {
    return Shipped.SANKO;
  }

  /** With a parser model that {@code sanko train} wrote. */
  public static Sanko load(Path model) throws IOException {
    return new Sanko(ModelFile.read(model));
  }

  /** With a parser model from a stream; the name is for messages. */
  public static Sanko load(InputStream model, String name) throws IOException {
    return new Sanko(ModelFile.read(model, name));
  }

  /** Never fails: a string that cannot be read keeps its text and says why in {@code problem()}. */
  public Reference parse(String reference) {
    return Normalizer.normalize(parser.parse(reference));
  }

  /** Parses one document's references, in order; dashes and "ibid." take the author before. */
  public List<Reference> parseList(List<String> references) {
    return Normalizer.normalizeList(parser.parseList(references));
  }

  /** The references of a document's text; empty where it has none. */
  public List<Reference> extract(String text) {
    return parseList(finder().find(text).references());
  }

  public ReferenceParser parser() {
    return parser;
  }

  public ReferenceFinder finder() {
    return (finder != null ? finder : ReferenceFinder.shipped()).with(parser);
  }

  /** This parser with a finder that {@code sanko train-finder} made. */
  public Sanko withFinder(ReferenceFinder other) {
    return new Sanko(parser, modelId, other);
  }

  /** Tells this parser model from any other. */
  public String modelId() {
    return modelId;
  }
}
