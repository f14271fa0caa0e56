package sanko.parse;

import sanko.crf.Labelling;

/** The one confidence that users see: that a string is a reference, and that its parse is right. */
final class Certainty {
  private static final int SOURCE =
      bits(Label.AUTHOR, Label.EDITOR, Label.INSTITUTION, Label.PUBLISHER, Label.LOCATION);
  private static final int WORK =
      bits(Label.TITLE, Label.JOURNAL, Label.BOOKTITLE, Label.CONFERENCE);
  private static final int DETAIL = bits(Label.DATE, Label.VOLUME, Label.PAGES, Label.NOTE);
  private static final int LINK = bits(Label.URL, Label.DOI, Label.IDENTIFIER);

  /** By how many of those four kinds of field a string has. */
  private static final double[] COMPLETENESS = {0, 0.2, 0.7, 1, 1};

  private Certainty() {}

  static double of(Labelling tags, LabelledReference labelled) {
    int inFields = 0;
    for (int token = 0; token < tags.positions(); token++) {
      inFields += tags.label(token) == Tags.OUTSIDE ? 0 : 1;
    }
    int present = 0;
    for (Segment segment : labelled.segments()) {
      present |= segment.label().bit();
    }
    int kinds =
        Integer.signum(present & SOURCE)
            + Integer.signum(present & WORK)
            + Integer.signum(present & DETAIL)
            + Integer.signum(present & LINK);
    return tags.probability() * COMPLETENESS[kinds] * inFields / tags.positions();
  }

  private static int bits(Label... labels) {
    int bits = 0;
    for (Label label : labels) {
      bits |= label.bit();
    }
    return bits;
  }
}
