package sanko.find;

import java.util.BitSet;
import sanko.crf.Crf;
import sanko.crf.Extraction;
import sanko.crf.Labelling;

/**
 * Tells which lines of a document belong to reference lists.
 *
 * @param look judges each line alone
 * @param context decides, from those judgements and the document's structure
 */
public record ListLines(Crf look, Crf context) {
  static final int BODY = 0;
  static final int HEADING = 1;
  static final int REFERENCE = 2;

  /** A header, page number or caption that interrupts a list. */
  static final int INTERRUPTION = 3;

  BitSet find(Lines lines, Outline outline) {
    BitSet found = new BitSet(lines.count());
    for (int[] numbers : Screen.stretches(lines, outline)) {
      Labelling labels =
          context.decode(contextFeatures(look, new Stretch(lines, outline, numbers)));
      for (int n = 0; n < labels.positions(); n++) {
        if (labels.label(n) == REFERENCE
            && outline.heading(numbers[n]) != Headings.LIST
            && outline.heading(numbers[n]) != Headings.CLOSING) {
          found.set(numbers[n]);
        }
      }
    }
    Strays.remove(lines, outline, found);
    return found;
  }

  static Extraction contextFeatures(Crf look, Stretch stretch) {
    return ContextFeatures.of(stretch, look.decode(LineFeatures.of(stretch)));
  }
}
