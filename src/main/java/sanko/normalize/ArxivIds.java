package sanko.normalize;

import java.util.List;

/** Recognises arXiv ids, "1711.00042" and "hep-th/9807001", through the spaces of PDF text. */
final class ArxivIds {
  private static final Keywords CUES = new Keywords("arxiv abs eprint eprints preprint corr");
  private static final List<String> ARCHIVES =
      List.of(
          ("astro-ph cond-mat gr-qc hep-ex hep-lat hep-ph hep-th math-ph nucl-ex nucl-th quant-ph"
                  + " q-bio q-alg alg-geom dg-ga funct-an chao-dyn solv-int patt-sol adap-org"
                  + " comp-gas chem-ph atom-ph acc-phys supr-con mtrl-th cmp-lg physics nlin math cs")
              .split(" ", -1));

  private ArxivIds() {}

  /** The id whose first digits run from {@code start} to {@code end}, or "". */
  static String at(String text, int start, int end, boolean labelled) {
    int month = Integer.parseInt(text, start + 2, start + 4, 10);
    if (month < 1 || month > 12) {
      return "";
    }
    return end - start == 7 ? old(text, start, end) : current(text, start, end, labelled);
  }

  private static String current(String text, int start, int end, boolean labelled) {
    int dot = Text.charAt(text, end) == ' ' ? end + 1 : end;
    if (Text.charAt(text, dot) != '.') {
      return "";
    }
    int from = Math.min(Text.charAt(text, dot + 1) == ' ' ? dot + 2 : dot + 1, text.length());
    int to = Text.digitsEnd(text, from);
    int year = Integer.parseInt(text, start, start + 2, 10);
    // The serial number has had five digits since 2015.
    boolean wellFormed = year >= 7 && to - from == (year < 15 ? 4 : 5);
    boolean alone = " [(".indexOf(Text.charAt(text, start - 1)) >= 0;
    boolean credible = CUES.precede(text, start) || (alone && (labelled || from == end + 1));
    return wellFormed && credible
        ? text.substring(start, end) + '.' + text.substring(from, to)
        : "";
  }

  private static String old(String text, int start, int end) {
    String before =
        Text.fold(Text.clean(text.substring(Math.max(0, start - 24), start))).replace(" ", "");
    if (!before.endsWith("/")) {
      return "";
    }
    // A subject class, as in "math.KT/0407001", is no part of the id.
    int archiveEnd = before.length() - (Text.charAt(before, before.length() - 4) == '.' ? 4 : 1);
    for (String archive : ARCHIVES) {
      if (before.startsWith(archive, archiveEnd - archive.length())) {
        return archive + '/' + text.substring(start, end);
      }
    }
    return "";
  }
}
