package sanko.train.finder;

import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.find.Headings;
import sanko.find.LabelledText;

/** Turns a labelled document into one that another source might have produced. */
final class Edits {
  private static final Pattern LINE = Pattern.compile("[^\\n]+\\n?");
  private static final Pattern WORD = Pattern.compile("\\b[a-z]{5,}");
  private static final Pattern NUMBERED =
      Pattern.compile("(?m)^ *((?:\\[(\\d{1,3})]|\\((\\d{1,3})\\)|(\\d{1,3})[.)])\\s*)(?=\\D)");
  private static final Pattern SEVERAL_WORKS =
      Pattern.compile("(?s)[\\d)]\\.?;\\s+\\(?\\p{L}.*\\d{4}");

  private Edits() {}

  static LabelledText withoutLineBreaks(LabelledText document) {
    return rewritten(document, document.text().replaceAll("[\\n\\r\\f]", " "));
  }

  static LabelledText withoutHeadings(LabelledText document) {
    BitSet dropped = new BitSet();
    LINE.matcher(document.text())
        .results()
        .filter(line -> Headings.opensList(line.group().strip()))
        .forEach(line -> dropped.set(line.start(), line.end()));
    return without(document, dropped);
  }

  static LabelledText withoutReferences(LabelledText document) {
    return without(withoutHeadings(document), withoutHeadings(document).references());
  }

  /** Ends the text inside its references, as a size limit does. */
  static LabelledText cutShort(LabelledText document, Dice dice) {
    BitSet dropped = new BitSet();
    int first = Math.max(0, document.references().nextSetBit(0));
    dropped.set(dice.between(first, document.references().length()), document.text().length());
    return without(document, dropped);
  }

  /** Prose with the capitals of German. */
  static LabelledText withCapitalNouns(LabelledText document) {
    return rewritten(document, capitaliseNouns(document.text()));
  }

  static String capitaliseNouns(String text) {
    return WORD.matcher(text)
        .replaceAll(
            word ->
                Math.floorMod(word.group().hashCode(), 9) < 5
                    ? Character.toUpperCase(word.group().charAt(0)) + word.group().substring(1)
                    : word.group());
  }

  /** Shifts the small letters outside headings, as if the language were one with no known word. */
  static LabelledText inUnknownLanguage(LabelledText document) {
    char[] text = document.text().toCharArray();
    for (MatchResult line : LINE.matcher(document.text()).results().toList()) {
      if (!Headings.opensList(line.group().strip()) && !line.group().contains("http")) {
        for (int at = line.start(); at < line.end(); at++) {
          text[at] =
              text[at] >= 'a' && text[at] <= 'z' ? (char) ('a' + (text[at] + 3) % 26) : text[at];
        }
      }
    }
    return rewritten(document, new String(text));
  }

  /** Japanese without its kana. */
  static LabelledText asChinese(LabelledText document) {
    return rewritten(
        document, document.text().replaceAll("[\\p{IsHiragana}\\p{IsKatakana}ー]", "的"));
  }

  /** Japanese in words of Hangul, under its own headings. */
  static LabelledText asKorean(LabelledText document) {
    return rewritten(
        document,
        LINE.matcher(document.text())
            .replaceAll(
                line ->
                    Matcher.quoteReplacement(
                        Headings.opensList(line.group().strip())
                            ? line.group()
                            : line.group()
                                .replaceAll("(?<=\\p{L})[のとにをは]", " ")
                                .replaceAll("[ぁ-ヿ一-鿿]", "한"))));
  }

  /**
   * Where only the lines are known, a list's unbroken numbering shows the starts too. Without its
   * numbers it is a real list of the harder, unnumbered kind. Other documents stay as they are.
   */
  static LabelledText splitByNumbers(LabelledText document, boolean keepNumbers) {
    String text = document.text();
    BitSet starts = new BitSet();
    BitSet markers = new BitSet();
    int previous = -1;
    for (Matcher line = NUMBERED.matcher(text); line.find(); ) {
      int number = Integer.parseInt(line.group(1).replaceAll("\\D", ""));
      if (!document.references().get(line.start(1)) || number != starts.cardinality() + 1) {
        continue;
      }
      if (previous >= 0 && !isOneWork(document, previous, line.start())) {
        return document;
      }
      previous = line.end();
      starts.set(keepNumbers ? line.start(1) : line.end());
      markers.set(line.start(1), line.end(), !keepNumbers);
    }
    boolean whole =
        starts.cardinality() >= 5
            && document.references().get(0, starts.nextSetBit(0)).cardinality() < 40
            && isOneWork(document, previous, text.length());
    return whole
        ? without(new LabelledText(text, document.references(), starts), markers)
        : document;
  }

  private static boolean isOneWork(LabelledText document, int start, int end) {
    StringBuilder entry = new StringBuilder();
    document.references().get(start, end).stream()
        .forEach(at -> entry.append(document.text().charAt(start + at)));
    return entry.length() > 15 && entry.length() < 600 && !SEVERAL_WORKS.matcher(entry).find();
  }

  private static LabelledText rewritten(LabelledText document, String sameLength) {
    return new LabelledText(sameLength, document.references(), document.starts());
  }

  private static LabelledText without(LabelledText document, BitSet dropped) {
    StringBuilder text = new StringBuilder();
    BitSet references = new BitSet();
    BitSet starts = new BitSet();
    for (int at = dropped.nextClearBit(0);
        at < document.text().length();
        at = dropped.nextClearBit(at + 1)) {
      if (document.references().get(at)) {
        references.set(text.length());
      }
      if (document.starts().get(at)) {
        starts.set(text.length());
      }
      text.append(document.text().charAt(at));
    }
    return new LabelledText(text.toString(), references, starts);
  }

  /** The lines before a document's first reference, or after its last. */
  static List<String> body(LabelledText document, boolean before) {
    String text = document.text();
    BitSet references = document.references();
    String part =
        before
            ? text.substring(0, Math.max(0, references.nextSetBit(0)))
            : text.substring(references.length());
    return part.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !Headings.opensList(line))
        .toList();
  }
}
