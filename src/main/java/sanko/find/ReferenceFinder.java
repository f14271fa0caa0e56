package sanko.find;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import sanko.Sanko;
import sanko.find.Finding.Status;
import sanko.model.ModelFile;
import sanko.parse.ReferenceParser;

/** Finds the references in a document's plain text. Immutable and thread-safe. */
public final class ReferenceFinder {
  public static final int MAX_CHARACTERS = 30_000_000;
  public static final int MAX_REFERENCES = 50_000;

  private static final int BINARY_SAMPLE = 4096;

  private final FinderModel model;
  private final Supplier<ReferenceParser> parser;

  /** Doubtful boundaries and citations in notes are put to the shipped parser. */
  public ReferenceFinder(FinderModel model) {
    this(model, () -> Sanko.load().parser());
  }

  private ReferenceFinder(FinderModel model, Supplier<ReferenceParser> parser) {
    this.model = model;
    this.parser = parser;
  }

  /** The finder whose model is in the jar. It is loaded once. */
  public static ReferenceFinder shipped() {
    return Shipped.FINDER;
  }

  /** A finder that {@code sanko train-finder} made. */
  public static ReferenceFinder load(Path model) throws IOException {
    return new ReferenceFinder(FinderModel.read(ModelFile.read(model)));
  }

  /** As {@link #load(Path)}; the name is for messages. */
  public static ReferenceFinder load(InputStream model, String name) throws IOException {
    return new ReferenceFinder(FinderModel.read(ModelFile.read(model, name)));
  }

  /** This finder with another parser to consult. */
  public ReferenceFinder with(ReferenceParser other) {
    return new ReferenceFinder(model, () -> other);
  }

  /** Tells this finder's model from any other. */
  public String modelId() {
    return model.toFile().id();
  }

  /** Never throws: the status says why a text gave no references. */
  public Finding find(String text) {
    if (text.length() > MAX_CHARACTERS) {
      return Finding.nothing(Status.TOO_LONG);
    } else if (isBinary(text)) {
      return Finding.nothing(Status.BINARY);
    }
    Lines lines = new Lines(text);
    if (lines.count() == 0) {
      return Finding.nothing(Status.EMPTY);
    }
    Outline outline = new Outline(lines);
    BitSet listLines = model.lines().find(lines, outline);
    List<String> references = new ArrayList<>();
    // Beside a bibliography, notes would only cite its works again.
    if (listLines.stream().noneMatch(line -> outline.section(line) == Headings.LIST)) {
      NoteCitations citations = new NoteCitations(parser.get());
      Footnotes.takeDated(lines, listLines).stream()
          .takeWhile(note -> references.size() <= MAX_REFERENCES)
          .forEach(note -> references.addAll(citations.in(note)));
    }
    List<ListEntry> entries =
        model.splitter().split(lines, listLines.stream().toArray(), parser.get(), MAX_REFERENCES);
    references.addAll(Entries.references(entries, outline, parser.get()));
    if (Math.max(references.size(), entries.size()) > MAX_REFERENCES) {
      return new Finding(references.stream().limit(MAX_REFERENCES).toList(), Status.TOO_MANY);
    }
    return new Finding(references, references.isEmpty() ? Status.NONE : Status.OK);
  }

  /** Samples the whole text, since a PDF's formulas can fill a page with control characters. */
  private static boolean isBinary(String text) {
    int step = text.length() / BINARY_SAMPLE | 1;
    int odd = 0;
    for (int at = 0; at < text.length(); at += step) {
      char c = text.charAt(at);
      odd += c < '\t' || (c > '\r' && c < ' ') || c == '\uFFFD' ? 1 : 0;
    }
    return odd * 14L * step > text.length();
  }

  private static final class Shipped {
    static final ReferenceFinder FINDER =
        new ReferenceFinder(FinderModel.read(ModelFile.shipped("finder")));
  }
}
