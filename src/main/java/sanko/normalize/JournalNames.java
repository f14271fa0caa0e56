package sanko.normalize;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sanko.text.Chars;
import sanko.text.Hashes;
import sanko.text.Resources;

/** Brings every spelling of a journal's name to one abbreviation, such as "J Biol Chem". */
public final class JournalNames {
  private static final Keywords OF_ONE_MEETING =
      new Keywords(
          "proceedings proc procs annual annu first second third fourth fifth sixth seventh eighth"
              + " ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth"
              + " seventeenth eighteenth nineteenth twentieth twenty thirtieth thirty fortieth forty"
              + " st nd rd th volume vol");

  private static final int LONGEST = 300;

  private final Abbreviations abbreviations;
  private final Map<String, String> spellings = new HashMap<>();

  public JournalNames(Abbreviations abbreviations) {
    this.abbreviations = abbreviations;
    for (List<String> line : Resources.rows("normalize/journal-words.txt", "\\|")) {
      line.subList(1, line.size()).forEach(variant -> spellings.put(variant, line.get(0)));
    }
  }

  /** A name of one word stays whole, as ISO 4 has it. */
  public String abbreviate(String printed) {
    List<String> words =
        JournalWords.of(printed.length() > LONGEST ? printed : withLostSpaces(printed));
    if (words.size() > 1 && words.get(0).equals("Ann") && words.get(1).startsWith("Rev")) {
      words.set(0, "Annual");
    }
    String name = join(words, printed);
    int cited = abbreviations.titles().get(Hashes.folded(name));
    for (int i = words.size() - 1; i >= 0 && cited != 0; i--) {
      if (i >= 24 || (cited >> i & 1) == 0) {
        words.remove(i);
      }
    }
    return cited == 0 ? name : join(words, printed);
  }

  /** Parts "PhysicsReports", as PDF text has it, but not "NeuroImage", which is a known word. */
  private String withLostSpaces(String printed) {
    StringBuilder spaced = new StringBuilder(printed.length());
    for (int i = 0; i < printed.length(); i++) {
      if (Chars.kind(printed.charAt(i)) == Chars.UPPER
          && Chars.kind(Text.charAt(printed, i - 1)) == Chars.LOWER) {
        int start = Text.wordStart(spaced, spaced.length());
        String left = spaced.substring(start);
        boolean known =
            abbreviations
                    .capitals()
                    .get(Hashes.folded(left + printed.substring(i, Text.wordEnd(printed, i))))
                != 0;
        boolean word =
            JournalWords.isSmall(left)
                || (left.length() > 3 && abbreviations.kept().get(Hashes.folded(left)) != 0);
        spaced.append(word && !known ? " " : "");
      }
      spaced.append(printed.charAt(i));
    }
    return spaced.toString();
  }

  /** A conference's name without what changes from one year to the next. */
  String abbreviateMeeting(String printed) {
    List<String> words = JournalWords.of(withoutCount(printed));
    words.removeIf(word -> Text.isDigit(word.charAt(0)) || OF_ONE_MEETING.contains(word));
    words.replaceAll(
        word ->
            word.substring(
                0,
                Text.digitsEnd(word, Text.wordEnd(word, 0)) - Text.wordEnd(word, 0) >= 2
                    ? Text.wordEnd(word, 0)
                    : word.length()));
    return join(words, printed);
  }

  /** Drops the "第22回" or "2013年度" of a Japanese meeting. */
  private static String withoutCount(String printed) {
    return CjkNames.occurIn(printed)
        ? printed.replaceAll("第 ?[\\d〇一二三四五六七八九十]{1,5} ?[回届]|(平成|令和|昭和)?\\d{1,4} ?年度?", "")
        : printed;
  }

  private String join(List<String> words, String printed) {
    boolean capitalsMean = words.size() == 1 || Text.has(printed, Chars.LOWER);
    StringBuilder name = new StringBuilder();
    for (String word : words) {
      boolean unspaced = CjkNames.occurIn(word);
      if (!name.isEmpty() && !(unspaced && CjkNames.occurIn(String.valueOf(Text.last(name))))) {
        name.append(' ');
      }
      String folded = Text.fold(word);
      if (words.size() > 1 && !unspaced) {
        folded = abbreviations.shorten(spellings.getOrDefault(folded, folded));
      }
      name.append(abbreviations.capitalise(folded, capitalsMean && !Text.has(word, Chars.LOWER)));
    }
    return name.toString();
  }
}
