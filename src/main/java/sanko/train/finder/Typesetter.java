package sanko.train.finder;

import java.util.BitSet;
import sanko.find.LabelledText;
import sanko.text.Chars;

/** Lays paragraphs out on pages, as one random tool would extract them, and keeps their labels. */
final class Typesetter {
  private final Dice dice;
  private final StringBuilder text = new StringBuilder();
  private final BitSet references = new BitSet();
  private final BitSet starts = new BitSet();

  private final String header;
  private final int pageLines;
  private final int furniture;
  private final int width;
  private final double hyphenation;
  private final double strayBlanks;
  private final String hanging;
  private final String firstIndent;
  private final String paragraphEnd;
  private final String pageBreak;
  private int line;
  private int page;

  Typesetter(Dice dice, String header) {
    this.dice = dice;
    this.header = header;
    boolean wraps = dice.chance(0.85);
    width = wraps ? dice.between(dice.chance(0.1) ? 28 : 45, 125) : Integer.MAX_VALUE / 2;
    pageLines = wraps && dice.chance(0.8) ? dice.between(25, 70) : Integer.MAX_VALUE;
    furniture = dice.between(0, 5);
    hyphenation = dice.chance(0.5) ? 0.4 : 0;
    strayBlanks = dice.chance(0.12) ? 0.06 : dice.chance(0.03) ? 1 : 0;
    hanging = dice.chance(0.2) ? " ".repeat(dice.between(1, 6)) : "";
    firstIndent = hanging.isEmpty() && dice.chance(0.04) ? "   " : "";
    paragraphEnd = dice.chance(wraps ? 0.15 : 0.5) ? "\n" : "";
    pageBreak = dice.pick("||\n\f|\f");
    line = dice.between(0, 24);
    page = dice.between(1, 400);
  }

  /** A line that is printed as it is. */
  void line(String printed) {
    emit("", printed, false);
  }

  /** Line breaks in the text part paragraphs. */
  void paragraphs(String paragraphs) {
    paragraphs.lines().forEach(paragraph -> wrap(paragraph, new BitSet()));
  }

  /** One entry of a list, with the offsets at which its works start. */
  void entry(String entry, BitSet works) {
    wrap(width > entry.length() + 200 ? entry.replace('\n', ' ') : entry, works);
  }

  LabelledText finish() {
    return new LabelledText(text.toString(), references, starts);
  }

  private void wrap(String paragraph, BitSet works) {
    boolean reference = !works.isEmpty();
    for (int from = 0; from < paragraph.length(); ) {
      int to = lineEnd(paragraph, from);
      boolean inWord =
          to < paragraph.length()
              && Chars.kind(paragraph.charAt(to)) == Chars.LOWER
              && Character.isLetter(paragraph.charAt(to - 1));
      String indent = !reference ? "" : from == 0 ? firstIndent : hanging;
      int at = emit(indent, paragraph.substring(from, to) + (inWord ? "-" : ""), reference);
      works.get(from, to).stream().forEach(start -> starts.set(at + start));
      from = to < paragraph.length() && paragraph.charAt(to) <= ' ' ? to + 1 : to;
    }
    text.append(paragraphEnd);
  }

  private int lineEnd(String paragraph, int from) {
    int room = width + dice.between(0, Math.min(width, 200) / 9);
    int limit = from;
    while (limit < paragraph.length() && room > 0) {
      room -= paragraph.charAt(limit++) >= '\u3000' ? 2 : 1;
    }
    int forced = paragraph.indexOf('\n', from + 1);
    if (forced >= 0 && forced <= limit) {
      return forced;
    } else if (limit == paragraph.length()) {
      return limit;
    }
    for (int at = limit; at > from + 10; at--) {
      char before = paragraph.charAt(at - 1);
      char after = paragraph.charAt(at);
      boolean midWord =
          at == limit
              && at + 3 < paragraph.length()
              && paragraph.substring(at - 2, at + 3).matches("[a-z]+");
      if (after == ' '
          || Chars.isUnspaced(after)
          || ("/-–，".indexOf(before) >= 0 && after != '/')
          || (midWord && dice.chance(2 * hyphenation))) {
        return at;
      }
    }
    return limit;
  }

  /** Returns where the line's text starts. */
  private int emit(String indent, String printed, boolean reference) {
    if (++line > pageLines) {
      turnPage();
    }
    int start = text.append(indent).length();
    references.set(start, text.append(printed).length(), reference);
    text.append(dice.chance(strayBlanks) ? "\n\n" : "\n");
    return start;
  }

  private void turnPage() {
    line = 0;
    page++;
    text.append(
        switch (furniture) {
          case 0 -> page + "\n" + pageBreak;
          case 1 -> page + "\n" + pageBreak + header + "\n";
          case 2 -> pageBreak + header + "\n" + page + "\n";
          case 3 -> pageBreak + (page % 2 == 0 ? page + " " + header : header + " " + page) + "\n";
          case 4 -> "- " + page + " -\n" + pageBreak;
          default -> header + "\n" + pageBreak;
        });
  }
}
