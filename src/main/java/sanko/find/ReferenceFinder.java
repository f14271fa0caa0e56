package sanko.find;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** Longer lists are split in parts, which bounds the memory that one takes. */
  private static final int LINES_AT_ONCE = 4000;

  private static final int BINARY_SAMPLE = 4096;

  private final FinderModel model;
  private final Supplier<ReferenceParser> parser;

  /** Citations in footnotes are judged by the shipped parser, which loads when they first occur. */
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

  /** This finder with another parser to judge citations in footnotes. */
  public ReferenceFinder with(ReferenceParser other) {
    return new ReferenceFinder(model, () -> other);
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
    if (listLines.stream().noneMatch(line -> outline.section(line) == Headings.LIST)) {
      // Beside a bibliography, notes would only cite its works again.
      references.addAll(inNotes(lines, listLines));
    }
    references.addAll(split(lines, listLines.stream().toArray()));
    if (references.size() > MAX_REFERENCES) {
      return new Finding(references.subList(0, MAX_REFERENCES), Status.TOO_MANY);
    }
    return new Finding(references, references.isEmpty() ? Status.NONE : Status.OK);
  }

  private List<String> inNotes(Lines lines, BitSet listLines) {
    return Footnotes.dated(lines, listLines).stream()
        .flatMap(note -> new NoteCitations(parser.get()).in(note).stream())
        .limit(MAX_REFERENCES + 1)
        .toList();
  }

  private List<String> split(Lines lines, int[] listLines) {
    List<String> references = new ArrayList<>();
    int from = 0;
    while (from < listLines.length && references.size() <= MAX_REFERENCES) {
      int to = Math.min(listLines.length, from + LINES_AT_ONCE);
      Seams seams = new Seams(lines, Arrays.copyOfRange(listLines, from, to));
      int[] starts = model.splitter().starts(seams);
      int kept = starts.length;
      if (to < listLines.length && seams.listLine(starts[kept - 1]) > LINES_AT_ONCE / 2) {
        // The last reference may go on, so the next part begins with it.
        kept--;
        to = from + seams.listLine(starts[kept]);
      }
      for (int i = 0; i < kept; i++) {
        references.add(
            seams.text(starts[i], i + 1 < starts.length ? starts[i + 1] : seams.count()));
      }
      from = to;
    }
    return references;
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
