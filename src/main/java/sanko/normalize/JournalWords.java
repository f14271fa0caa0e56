package sanko.normalize;

import java.util.ArrayList;
import java.util.List;
import sanko.text.Chars;

/** The words of a journal's name that its abbreviation keeps, in the manner of ISO 4. */
public final class JournalWords {
  private static final Keywords SMALL =
      new Keywords(
          "the of and for in on to at an with from by its de du des la le les et en sur pour aux au"
              + " der die das und fur fuer zur zum aus im von vom uber den dem del della delle"
              + " degli dei di ed el los las da do dos em para voor van och og amp zu mit ses dell din ale ein eine against");

  /** Short for Anales, Atomic, Forest and the like. */
  private static final Keywords ALSO_ABBREVIATIONS = new Keywords("an at for sur die im");

  private static final Keywords SMALL_LETTERS = new Keywords("a e i y o v d l и в");
  private static final Keywords SECTION =
      new Keywords("part pt section sect sec series ser serie reihe");
  private static final Keywords SUBTITLE =
      new Keywords("the a an official journal organ publication");

  private JournalWords() {}

  /** Leaves out small words, qualifiers in brackets, and a subtitle. */
  public static List<String> of(String printed) {
    String text = Text.clean(printed);
    List<String> words = new ArrayList<>(8);
    for (int at = 0; at < text.length() && !startsSubtitle(text, at); ) {
      int end = wordEnd(text, at);
      if (end == at) {
        at = words.isEmpty() ? at + 1 : afterSymbol(text, at);
        continue;
      }
      String word = text.substring(at, end);
      at = end;
      if (isSection(word, words)) {
        if (SECTION.contains(words.get(words.size() - 1))) {
          words.remove(words.size() - 1);
        }
        words.add(word);
        break;
      }
      if (!isLeftOut(word, text, end, words.size())) {
        words.add(withoutMarks(word));
      }
    }
    return words;
  }

  private static boolean isLeftOut(String word, String text, int end, int wordsBefore) {
    boolean last = !Text.hasLetterOrDigit(text, end, Math.min(end + 4, text.length()));
    if (last) {
      return wordsBefore > 0 && word.equalsIgnoreCase("the");
    } else if (word.length() == 1) {
      boolean article =
          wordsBefore < 2 && "AD".contains(word) && Text.wordEnd(text, end + 1) > end + 5;
      return article || (SMALL_LETTERS.contains(word) && Chars.kind(word.charAt(0)) == Chars.LOWER);
    }
    boolean abbreviation =
        ALSO_ABBREVIATIONS.contains(word)
            && Chars.kind(word.charAt(0)) == Chars.UPPER
            && (text.charAt(end) == '.'
                || wordsBefore == 0
                || text.contains("J ")
                || text.length() < 24);
    boolean latin = wordsBefore == 0 && Titles.startsWithLatinIn(text);
    return SMALL.contains(word) && !abbreviation && !latin;
  }

  /** Drops an elided article, as in "l'Institut", and marks inside a word. */
  private static String withoutMarks(String word) {
    int apostrophe = Math.max(word.indexOf('\''), word.indexOf('’'));
    if (apostrophe < 0) {
      return word.replace(".", "");
    }
    boolean elision = apostrophe == 1 || SMALL.contains(word.substring(0, apostrophe) + 'a');
    return (elision ? "" : word.substring(0, apostrophe)) + word.substring(apostrophe + 1);
  }

  /** The letter of "J. Phys. G", after which the section's own title says nothing more. */
  private static boolean isSection(String word, List<String> before) {
    char letter = Chars.fold(word.charAt(0));
    if (word.length() > 1 || letter < 'a' || letter > 'h' || before.size() < 2) {
      return false;
    }
    String previous = before.get(before.size() - 1);
    return SECTION.contains(previous)
        || (Chars.kind(word.charAt(0)) == Chars.UPPER
            && (previous.length() > 1 || previous.equals("J")));
  }

  private static boolean startsSubtitle(String text, int at) {
    if (at == 0 || (text.charAt(at) != ':' && text.charAt(at) != '=')) {
      return false;
    }
    int next = Math.min(at + 2, text.length());
    return text.charAt(at) == '='
        || (text.charAt(at - 1) == ' '
            && Text.charAt(text, at + 1) == ' '
            && Text.charAt(text, at - 2) != '.')
        || SUBTITLE.contains(text.substring(next, Text.wordEnd(text, next)));
  }

  /** Steps over a qualifier such as "(London)", but into a section such as "(B)". */
  private static int afterSymbol(String text, int at) {
    char c = Chars.fold(text.charAt(at));
    if ((c != '(' && c != '[') || ")]".indexOf(Chars.fold(Text.charAt(text, at + 2))) >= 0) {
      return at + 1;
    }
    int close = at + 1;
    while (close < text.length() && ")]".indexOf(Chars.fold(text.charAt(close))) < 0) {
      close++;
    }
    return close + 1;
  }

  private static int wordEnd(String text, int start) {
    int end = start;
    for (; end < text.length(); end++) {
      char c = text.charAt(end);
      boolean apostrophe =
          (c == '\'' || c == '’') && end > start && Text.isLetter(Text.charAt(text, end + 1));
      // German compounds are shortened part by part: "Forst.wes.".
      boolean compound =
          c == '.' && end > start + 2 && Chars.kind(Text.charAt(text, end + 1)) == Chars.LOWER;
      boolean turns = Chars.isUnspaced(c) != Chars.isUnspaced(text.charAt(start));
      if (!compound && !apostrophe && (Chars.kind(c) < Chars.ACCENT || turns)) {
        break;
      }
    }
    return end;
  }

  static boolean isSmall(String word) {
    return SMALL.contains(word);
  }

  /** The form in which words are looked up and shortened. */
  public static String fold(String word) {
    return Text.fold(word);
  }
}
