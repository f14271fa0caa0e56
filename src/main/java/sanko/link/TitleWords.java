package sanko.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The few words of a title that can make it another work's, however alike the rest is. */
final class TitleWords {
  private static final Set<String> NOTICES =
      FoldedText.setOf(
          "erratum errata corrigendum corrigenda correction corrections retraction addendum supplement reply"
              + " replies response rejoinder comment comments commentary re berichtigung erwiderung"
              + " replik kommentar reponse 訂 誤 答");
  private static final Set<String> GENERIC =
      FoldedText.setOf(
          "introduction editorial preface foreword conclusion conclusions discussion reply erratum"
              + " correction comment letter review bookreview bookreviews untitled einleitung vorwort"
              + " はじめに まえがき 巻頭言 編集後記 書評");
  private static final Set<String> PART_CUES =
      FoldedText.setOf("part pt paper teil partie parte 第 そ の");

  /** After these, a Japanese number counts meetings, volumes or issues. */
  private static final Set<String> COUNTERS = FoldedText.setOf("回 巻 号");

  private static final Set<String> HALVES = FoldedText.setOf("上 中 下 前 後 続");
  private static final List<String> ROMAN =
      List.of("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" "));
  private static final Map<String, String> DIGITS =
      digits(
          String.join(" ", ROMAN),
          "one two three four five six seven eight nine ten",
          "first second third fourth fifth sixth seventh eighth ninth tenth",
          "一 二 三 四 五 六 七 八 九 十");

  private TitleWords() {}

  private static Map<String, String> digits(String... series) {
    Map<String, String> digits = new HashMap<>();
    for (String numerals : series) {
      int value = 0;
      for (String numeral : numerals.split(" ", -1)) {
        digits.put(numeral, Integer.toString(++value));
      }
    }
    return digits;
  }

  /** Whether the word marks a piece about another piece, such as a reply or an erratum. */
  static boolean isNotice(String word) {
    return NOTICES.contains(word);
  }

  static boolean hasNotice(FoldedText words, int from, int to) {
    for (int word = from; word < to; word++) {
      if (isNotice(words.get(word))) {
        return true;
      }
    }
    return false;
  }

  /** Whether one author may well give this title to several pieces in a year. */
  static boolean isGeneric(FoldedText title) {
    return GENERIC.contains(title.letters());
  }

  /** Whether the word could number the parts of a series. */
  static boolean isNumeral(String word) {
    return word.charAt(0) <= '9' || ROMAN.contains(word) || HALVES.contains(word);
  }

  /** The digits for a small numeral, and any other word as it is. */
  static String digits(String word) {
    return DIGITS.getOrDefault(word, word);
  }

  /** Outside a title, a bare number is the year or the volume, and "I" or "V" something else. */
  static boolean startsPart(FoldedText words, int from, boolean inTitle) {
    int at = from;
    while (PART_CUES.contains(words.get(at))) {
      at++;
    }
    String word = words.get(at);
    if (COUNTERS.contains(words.get(at + 1))) {
      return false;
    } else if (at > from) {
      return words.isNumber(at)
          || DIGITS.containsKey(word)
          || (word.length() == 1 && !words.isSyllable(at));
    } else if (ROMAN.contains(word)) {
      return inTitle || (word.length() > 1 && words.pausesBefore(at + 1));
    }
    return inTitle && (HALVES.contains(word) || (words.isNumber(at) && word.length() <= 2));
  }
}
