package sanko.find;

import static sanko.find.Buckets.doubling;
import static sanko.find.Buckets.flag;

import sanko.crf.Extraction;
import sanko.crf.Features;
import sanko.crf.Labelling;

/**
 * Describes each line by how it and its neighbours look, and by its place on the page and in the
 * document, for the model that marks out the lists.
 */
final class ContextFeatures {
  private static final long NUMBERS = Symbol.setOf(Symbol.SMALL_NUMBER, Symbol.NUMBER, Symbol.DASH);
  private static final long CLOSED =
      Symbol.setOf(
          Symbol.DOT,
          Symbol.IDEOGRAPHIC_STOP,
          Symbol.CLOSE,
          Symbol.CLOSE_SQUARE,
          Symbol.NUMBER,
          Symbol.SMALL_NUMBER,
          Symbol.LONG_NUMBER,
          Symbol.YEAR,
          Symbol.LINK);
  private static final double SURE = 1e-3;

  private final Stretch stretch;
  private final Lines lines;
  private final Outline outline;
  private final Features features;
  private final double[] looks;

  /** Running totals of the symbols, and of the symbols weighed by their lines' looks. */
  private final double[] weights;

  private final double[] citing;

  /** Since the last heading: where back matter began, and the longest run of other lines. */
  private int backMatter = -1;

  private int closing = -1;
  private int run;
  private int longestBreak;

  private ContextFeatures(Stretch stretch, Labelling lookOfLines, Features features) {
    this.stretch = stretch;
    lines = stretch.lines;
    outline = stretch.outline;
    this.features = features;
    looks = new double[stretch.size()];
    weights = new double[stretch.size() + 1];
    citing = new double[stretch.size() + 1];
    for (int n = 0; n < stretch.size(); n++) {
      looks[n] = lookOfLines.marginal(n, 1);
      int weight = Math.min(stretch.symbolCount(n), 8);
      weights[n + 1] = weights[n] + weight;
      citing[n + 1] = citing[n] + weight * looks[n];
    }
  }

  static Extraction of(Stretch stretch, Labelling lookOfLines) {
    return new Extraction(
        stretch.size(), features -> new ContextFeatures(stretch, lookOfLines, features).addAll());
  }

  private void addAll() {
    for (int n = 0; n < stretch.size(); n++) {
      look(n);
      flow(n);
      furniture(n);
      place(n);
      features.applyTo(n);
    }
  }

  private void look(int n) {
    long odds = Math.round(Math.log((looks[n] + SURE) / (1 - looks[n] + SURE)));
    int own = mean(n, n + 1, 3);
    int closed = flag(stretch.last(n - 1) == Symbol.DOT);
    Numbering numbering = stretch.numbering;
    features.add(1, odds);
    features.add(2, mean(n - 2, n, 4), own, mean(n + 1, n + 3, 4));
    features.add(3, mean(n + 1, n + 6, 6));
    features.add(4, mean(n - 5, n, 6));
    features.add(5, mean(n - 15, n, 4), mean(n + 1, n + 16, 4));
    features.add(6, stretch.last(n - 1).code, stretch.first(n).code);
    features.add(7, own, closed, Math.min(doubling(stretch.symbolCount(n)), 4));
    features.add(8, stretch.symbols.word(stretch.symbols.lineStart(n)));
    features.add(9, numbering.describe(n));
    features.add(10, doubling(numbering.chainLength(n)), numbering.enclosure(n), own);
    features.add(11, numbering.enclosure(n), closed, own);
  }

  /** Whether the line carries on the one above it, and the one below carries on this. */
  private void flow(int n) {
    int own = mean(n, n + 1, 2);
    features.add(12, flowsOn(n - 1), flowsOn(n), own);
    features.add(13, flowsOn(n - 1), stretch.first(n).code, mean(n - 3, n, 2));
    features.add(14, flowsOn(n - 1), flag(stretch.last(n) == Symbol.DOT), mean(n - 3, n, 2));
    features.add(
        15, Math.min(lines.count() - stretch.line(n), 4), flowsOn(n - 1), mean(n - 3, n, 2));
  }

  /** How full the line is and whether it ends open, or else whether its paragraph goes on. */
  private int flowsOn(int n) {
    if (n < 0) {
      return -1;
    }
    int line = stretch.line(n);
    int open = flag(!stretch.last(n).in(CLOSED));
    if (lines.is(line, Lines.IN_PARAGRAPH)) {
      return 8
          + open
          + 2 * flag(lines.is(line + 1, Lines.WRAPPED))
          + 2 * flag(lines.is(line + 1, Lines.WRAPPED) && lines.is(line + 3, Lines.WRAPPED));
    }
    int width = 0;
    for (int near = Math.max(0, line - 3); near <= Math.min(lines.count() - 1, line + 3); near++) {
      width = Math.max(width, lines.length(near));
    }
    return open + 2 * Math.max(0, 5 * lines.length(line) / (width + 1) - 2);
  }

  /** How much some lines look like references, in steps; -1 for no lines. */
  private int mean(int from, int to, int steps) {
    int start = Math.max(0, from);
    int end = Math.min(stretch.size(), to);
    return start >= end
        ? -1
        : (int) (steps * (citing[end] - citing[start]) / (weights[end] - weights[start] + SURE));
  }

  /** Signs of a running header or footer. */
  private void furniture(int n) {
    int line = stretch.line(n);
    int repeats = outline.repeats(line);
    int outside = flag(repeats > 0 && outline.recursOutsideSection(line));
    int pageEdge = 0;
    for (int near = -2; near <= 2; near++) {
      pageEdge = 2 * pageEdge + flag(isPageNumber(n + near));
    }
    int pageBreak = around(line, Lines.AFTER_PAGE_BREAK);
    int blanks = around(line, Lines.AFTER_BLANK);
    int stop = flag(stretch.last(n) == Symbol.DOT);
    if (repeats > 0) {
      features.add(20, repeats, outside, doubling(lines.length(line)));
      features.add(21, repeats, outside, stretch.last(n).code);
    }
    if (pageEdge != 0 || pageBreak != 0) {
      features.add(22, pageEdge, flag(repeats > 0), stop);
      features.add(23, pageBreak, blanks, 2 * flag(repeats > 0) + stop);
      features.add(24, flag((pageEdge & 0b01010) != 0), mean(n, n + 1, 4));
    }
    if (blanks != 0) {
      features.add(25, blanks, stop, mean(n, n + 1, 3));
    }
  }

  private int around(int line, int flag) {
    return flag(lines.is(line, flag)) + 2 * flag(lines.is(line + 1, flag));
  }

  private boolean isPageNumber(int n) {
    return n >= 0
        && n < stretch.size()
        && stretch.symbolCount(n) <= 4
        && stretch.count(n, NUMBERS) == stretch.symbolCount(n)
        && stretch.count(n, Symbol.DASH.bit) != 1;
  }

  private void place(int n) {
    int line = stretch.line(n);
    int since = outline.sinceHeading(line);
    if (since == 0) {
      backMatter = -1;
      closing = -1;
      longestBreak = 0;
      run = 0;
    } else if (outline.heading(line) == Headings.CLOSING) {
      closing = n;
    } else if (backMatter < 0 && stretch.first(n) == Symbol.BACK_MATTER && looks[n] < 0.3) {
      backMatter = n;
    }
    // A heading counts for less once prose has come between it and this stretch.
    int section = 2 * outline.section(line) + flag(since <= n);
    int around = mean(n - 2, n + 4, 3);
    int atEnd = flag(stretch.line(stretch.size() - 1) + 1 == lines.count());
    features.add(30, section, doubling(Math.min(since, 16)));
    features.add(31, section, backMatter < 0 ? -1 : doubling(Math.min(n - backMatter, 32)), around);
    features.add(32, section, doubling(Math.min(longestBreak, 16)), around);
    features.add(33, section, flag(outline.precedesList(line)), around);
    features.add(34, outline.heading(line), outline.heading(line - 1), outline.heading(line + 1));
    features.add(35, section, flag(outline.precedesList(line)), 4 * line / lines.count());
    features.add(36, section, atEnd, flag(line == n));
    features.add(37, section, since <= n ? mean(n - since + 1, n, 4) : -1, mean(n, n + 1, 3));
    features.add(
        38,
        closing < 0 ? -1 : doubling(Math.min(n - closing, 32)),
        flag(
            stretch.numbering.chainLength(n) > 3
                || stretch.numbering.enclosure(n) == Numbering.CONSECUTIVE));
    run = looks[n] < 0.3 ? run + 1 : 0;
    longestBreak = Math.max(longestBreak, run);
  }
}
