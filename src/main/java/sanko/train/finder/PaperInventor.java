package sanko.train.finder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sanko.find.LabelledText;

/** Typesets papers in styles, languages and layouts that the labelled documents lack. */
final class PaperInventor {
  private static final String MARKERS =
      "[%d] |[%d] |[%d] |%d. |%d. |%d. |(%d) |%d) |%d |%d.|[%d]|%d.\n|[%d]\n|• |- |[%s] |[%s] ";
  private static final String JAPANESE_MARKERS =
      "[%d] |[%d] |%d) |%d）|(%d) |（%d）|%d. |［%d］|・|%d．|[%s] ";

  private final CorpusValues values;
  private final List<List<String>> realLists;
  private final List<List<String>> bodies = new ArrayList<>();
  private final List<List<String>> tails = new ArrayList<>();

  private final boolean decoys;

  /** Takes body text from the documents. Decoys are notes and publishers' lists, which cite too. */
  PaperInventor(Corpus corpus, List<LabelledText> documents, boolean decoys) {
    this.decoys = decoys;
    values = new CorpusValues(corpus);
    realLists = corpus.lists();
    for (LabelledText document : documents) {
      bodies.add(Edits.body(document, true));
      tails.add(Edits.body(document, false));
    }
    bodies.removeIf(lines -> lines.size() < 20);
    tails.removeIf(List::isEmpty);
  }

  LabelledText paper(long seed) {
    Dice dice = new Dice(seed);
    Patterns language =
        dice.chance(0.22)
            ? Patterns.JAPANESE
            : dice.chance(0.35) ? Patterns.GERMAN : Patterns.ENGLISH;
    LabelledText paper = new Paper(dice, language).typeset();
    if (language == Patterns.JAPANESE && dice.chance(0.2)) {
      paper = dice.chance(0.5) ? Edits.asChinese(paper) : Edits.asKorean(paper);
    }
    if (dice.chance(0.12)) {
      paper = Edits.withoutLineBreaks(paper);
    }
    return dice.chance(0.08) ? Edits.inUnknownLanguage(paper) : paper;
  }

  private final class Paper {
    private final Dice dice;
    private final Patterns language;
    private final PatternStyle style;
    private final Typesetter pages;
    private int notes;

    Paper(Dice dice, Patterns language) {
      this.dice = dice;
      this.language = language;
      style = new PatternStyle(language, values, dice);
      pages = new Typesetter(dice, style.write("header"));
    }

    LabelledText typeset() {
      boolean bare = dice.chance(0.1);
      boolean headed = dice.chance(bare ? 0.4 : 0.85);
      boolean noted = decoys && headed && dice.chance(0.4);
      String marker =
          dice.chance(0.6)
              ? ""
              : dice.pick(language == Patterns.JAPANESE ? JAPANESE_MARKERS : MARKERS);
      for (int chapter = dice.chance(0.08) ? 2 : 1; chapter > 0; chapter--) {
        for (int part = bare ? 0 : dice.between(1, 4); part > 0; part--) {
          body(bodies, dice.between(1, dice.chance(0.2) ? 3 : 60));
          notes(noted ? dice.between(1, 4) : 0);
        }
        if (noted && dice.chance(0.3)) {
          pages.line(style.write("notesheading"));
          notes(dice.between(2, 12));
        }
        if (headed) {
          pages.line(style.writeUsual("heading"));
        }
        list(references(dice.between(2, dice.chance(0.3) ? 6 : 45)), marker);
      }
      if (!bare && dice.chance(0.5)) {
        pages.paragraphs(style.write(decoys && dice.chance(0.15) ? "series" : "back"));
      }
      if (!bare && dice.chance(0.3)) {
        body(dice.chance(0.7) ? tails : bodies, dice.between(3, 60));
      }
      return pages.finish();
    }

    private void body(List<List<String>> sources, int count) {
      if (language == Patterns.JAPANESE || sources.isEmpty()) {
        for (int i = 0; i <= count / 6; i++) {
          pages.paragraphs(style.write(language == Patterns.JAPANESE ? "paragraph" : "remark"));
        }
        return;
      }
      List<String> source = dice.pick(sources);
      int start = dice.between(0, Math.max(0, source.size() - count));
      for (String line : source.subList(start, Math.min(source.size(), start + count))) {
        pages.line(language == Patterns.GERMAN ? Edits.capitaliseNouns(line) : line);
      }
    }

    /** Notes cite too, but beside a list they are not its references. */
    private void notes(int count) {
      for (int i = 0; i < count; i++) {
        pages.paragraphs(++notes + " " + style.write("note"));
      }
    }

    private List<String> references(int count) {
      if (language == Patterns.ENGLISH && !realLists.isEmpty() && dice.chance(0.5)) {
        List<String> real = new ArrayList<>();
        while (real.size() < count / 2 + 1) {
          real.addAll(dice.pick(realLists));
        }
        int start = dice.between(0, Math.max(0, real.size() - count));
        return new ArrayList<>(real.subList(start, Math.min(real.size(), start + count)));
      }
      boolean mixed = language == Patterns.JAPANESE && dice.chance(0.2);
      List<String> invented =
          (mixed ? new PatternStyle(Patterns.MIXED, values, dice) : style).references(count);
      if (language == Patterns.JAPANESE && dice.chance(0.7)) {
        invented.addAll(
            new PatternStyle(Patterns.ENGLISH, values, dice).references(dice.between(1, count)));
        if (dice.chance(0.7)) {
          Collections.shuffle(invented, new Random(count));
        }
      }
      return invented;
    }

    private void list(List<String> references, String marker) {
      double grouping =
          marker.contains("%d") && references.get(0).length() < 110 && dice.chance(0.5) ? 0.3 : 0;
      String letter = dice.pick("||%c) |(%c) ");
      int number = dice.chance(0.9) ? 1 : dice.between(2, 90);
      for (int i = 0; i < references.size(); number++) {
        if (marker.isEmpty() && i > 0 && dice.chance(0.004)) {
          pages.line(style.write("subheading"));
        }
        if (!marker.isEmpty() && dice.chance(0.02)) {
          references.set(i, style.write("website"));
        }
        StringBuilder entry = new StringBuilder(marker(marker, number, references.get(i)));
        BitSet works = new BitSet();
        int last =
            Math.min(references.size() - 1, dice.chance(grouping) ? i + dice.between(1, 3) : i);
        for (int first = i; i <= last; i++) {
          works.set(i == first ? 0 : entry.length());
          entry.append(last > first ? letter.formatted((char) ('a' + i - first)) : "");
          entry.append(
              i < last ? references.get(i).replaceFirst("[.;]$", "") + "; " : references.get(i));
        }
        pages.entry(entry.toString(), works);
      }
    }

    private String marker(String pattern, int number, String reference) {
      String key = reference.replaceAll("\\P{L}", "") + "Xyz";
      return pattern.contains("%d")
          ? pattern.formatted(number)
          : pattern.formatted(key.substring(0, 3) + dice.pick("|98|05|+17| 2003"));
    }
  }
}
