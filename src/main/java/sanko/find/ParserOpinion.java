package sanko.find;

import sanko.parse.ReferenceParser;

/** Whether the text around a doubtful seam parses better as two references or as one. */
final class ParserOpinion {
  private static final int MOST_SYMBOLS = 300;

  /** Keeps a confidence near zero from outweighing all else. */
  private static final double FLOOR = 0.05;

  private ParserOpinion() {}

  /** Log odds to add in favour of a reference starting at the seam between two others. */
  static double odds(ReferenceParser parser, Seams seams, int from, int seam, int to) {
    if (seams.symbol(to) - seams.symbol(from) > MOST_SYMBOLS) {
      return 0;
    }
    double before = parser.parse(seams.text(from, seam)).confidence();
    double after = parser.parse(seams.text(seam, to)).confidence();
    double whole = parser.parse(seams.text(from, to)).confidence();
    return Math.log((Math.min(before, after) + FLOOR) / (whole + FLOOR));
  }
}
