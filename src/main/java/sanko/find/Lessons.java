package sanko.find;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import sanko.crf.Crf;
import sanko.crf.Features;

/** Turns a labelled document into training sequences, through the code that finding runs. */
public final class Lessons {
  public static final int LINE_LABELS = 4;

  /** More lines than this between two references are body text. */
  private static final int LONGEST_INTERRUPTION = 12;

  private final LabelledText document;
  private final Lines lines;
  private final Outline outline;
  private final BitSet listLines = new BitSet();

  public Lessons(LabelledText document) {
    this.document = document;
    lines = new Lines(document.text());
    outline = new Outline(lines);
    for (int line = 0; line < lines.count(); line++) {
      int inside = document.references().get(lines.start(line), lines.end(line)).cardinality();
      listLines.set(
          line, 2 * inside > lines.length(line) && outline.heading(line) == Headings.NONE);
    }
  }

  /** Hands over each stretch that passes the screen; a line of a list has label 1. */
  public void looks(BiConsumer<Features, int[]> learner) {
    for (int[] numbers : Screen.stretches(lines, outline)) {
      learner.accept(
          LineFeatures.of(new Stretch(lines, outline, numbers)).features(),
          Arrays.stream(numbers).map(line -> listLines.get(line) ? 1 : 0).toArray());
    }
  }

  /** Hands over the same stretches, as they look to a model of single lines; body has label 0. */
  public void contexts(Crf look, BiConsumer<Features, int[]> learner) {
    for (int[] numbers : Screen.stretches(lines, outline)) {
      learner.accept(
          ListLines.contextFeatures(look, new Stretch(lines, outline, numbers)).features(),
          Arrays.stream(numbers).map(this::lineLabel).toArray());
    }
  }

  /** Hands over the seams of the document's lists, if their starts are known. */
  public void guesses(BiConsumer<Features, int[]> learner) {
    if (isSplit()) {
      Seams seams = new Seams(lines, listLines.stream().toArray());
      learner.accept(
          SeamFeatures.of(seams, new SeamTraits(seams)).features(),
          seamLabels(seams, IntStream.range(0, seams.count())));
    }
  }

  /** Hands over the seams that a first guess leaves to the review. */
  public void reviews(Crf guess, BiConsumer<Features, int[]> learner) {
    if (isSplit()) {
      Seams seams = new Seams(lines, listLines.stream().toArray());
      SeamTraits traits = new SeamTraits(seams);
      ListHabits style =
          new ListHabits(seams, traits, guess.decode(SeamFeatures.of(seams, traits)));
      learner.accept(
          style.extraction().features(), seamLabels(seams, Arrays.stream(style.candidates())));
    }
  }

  /** Counts of list lines, headings aside: those rightly found, all found, and all there are. */
  public int[] scoreLines(ListLines model) {
    BitSet found = model.find(lines, outline);
    int given = found.cardinality();
    found.and(listLines);
    return new int[] {found.cardinality(), given, listLines.cardinality()};
  }

  private boolean isSplit() {
    return !document.starts().isEmpty() && !listLines.isEmpty();
  }

  private int lineLabel(int line) {
    if (listLines.get(line)) {
      return ListLines.REFERENCE;
    }
    int previous = listLines.previousSetBit(line);
    int next = listLines.nextSetBit(line);
    if (previous >= 0 && next >= 0 && next - previous <= LONGEST_INTERRUPTION) {
      return ListLines.INTERRUPTION;
    }
    boolean heads = outline.sinceHeading(line) == 0 && next >= 0 && next - line <= 2;
    return heads ? ListLines.HEADING : ListLines.BODY;
  }

  private int[] seamLabels(Seams seams, IntStream chosen) {
    return chosen
        .map(seam -> document.starts().get(seams.offset(seam)) ? Splitter.START : 0)
        .toArray();
  }
}
