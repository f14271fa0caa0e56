package sanko.normalize;

import java.util.ArrayList;
import java.util.List;
import sanko.text.Chars;

/**
 * Reads lists of Japanese, Chinese and Korean names. A Japanese name is divided into family and
 * given name; a Chinese or Korean one stays whole, as it is cited.
 */
final class CjkNames {
  private static final String SEPARATORS = ",、;/&:";
  private static final String DOTS = "・･·•";
  private static final List<String> ENDINGS =
      List.of(
          "責任編集", "編著", "编著", "編集", "共著", "共編", "共訳", "監修", "監訳", "編訳", "主编", "主編", "校注", "ほか", "編",
          "编", "著", "訳", "译", "他", "ら", "等", " 외");
  private static final List<String> CHINESE_DOUBLE =
      List.of("欧阳", "歐陽", "司马", "司馬", "诸葛", "諸葛", "上官", "司徒", "皇甫", "夏侯", "慕容", "令狐");

  private final boolean japaneseReference;

  /** Chinese styles put a code such as "[J]" after the title. */
  private final boolean coded;

  private final List<Name> names = new ArrayList<>();

  private CjkNames(String reference) {
    japaneseReference =
        Text.has(reference, Chars.HIRAGANA)
            || Text.has(reference, Chars.KATAKANA)
            || Text.containsAny(reference, "巻", "『", "学会誌", "論文誌", "書房", "書店");
    coded = reference.contains("]");
  }

  static boolean occurIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isCjk(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCjk(char c) {
    return c >= '々' && (Chars.isUnspaced(c) || (c >= '가' && c <= '힣'));
  }

  static List<Name> parse(String list, String reference) {
    CjkNames reader = new CjkNames(reference);
    String text = withoutAsides(list).replace(" and ", ",").replace("et al", ",");
    int latinStart = 0;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      for (end = start; end < text.length() && !separates(text, end); ) {
        end++;
      }
      String piece = text.substring(start, end);
      if (occurIn(piece)) {
        reader.names.addAll(Names.parseSpaced(text.substring(latinStart, start)));
        reader.add(withoutEndings(Punctuation.trim(piece)));
        latinStart = Math.min(end + 1, text.length());
      }
    }
    reader.names.addAll(Names.parseSpaced(text.substring(latinStart)));
    return reader.names;
  }

  private static String withoutAsides(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    boolean aside = false;
    for (int i = 0; i < text.length(); i++) {
      char c = Chars.fold(text.charAt(i));
      aside |= i > 0 && (c == '(' || c == '[');
      kept.append(aside ? "" : text.charAt(i));
      aside &= c != ')' && c != ']';
    }
    return kept.toString();
  }

  /** A raised dot parts two names, except inside a foreign one: "マイケル・スミス". */
  private static boolean separates(String text, int at) {
    char c = text.charAt(at);
    return SEPARATORS.indexOf(Chars.fold(c)) >= 0
        || (c == '.' && isCjk(Text.charAt(text, at - 1)))
        || (DOTS.indexOf(c) >= 0
            && !(isForeign(Text.charAt(text, at - 1)) && isForeign(Text.charAt(text, at + 1))));
  }

  private static boolean isForeign(char c) {
    return Chars.kind(c) == Chars.KATAKANA || Chars.kind(c) == Chars.UPPER || c == '.';
  }

  private static String withoutEndings(String piece) {
    String name = piece;
    for (String ending : ENDINGS) {
      // The ら of a given name such as さくら stays.
      boolean inName =
          ending.equals("ら")
              && Chars.kind(Text.charAt(name, name.length() - 2)) == Chars.HIRAGANA
              && WordFlags.isJapanese(
                  WordFlags.GIVEN, name.substring(Math.max(0, name.length() - 3)));
      if (name.endsWith(ending) && !inName) {
        name = name.substring(0, name.length() - ending.length()).strip();
      }
    }
    return name;
  }

  private void add(String piece) {
    if (piece.isEmpty()
        || Repeats.SAME_PLACE.contains(piece)
        || Repeats.SAME_AUTHORS.contains(piece)) {
      return;
    } else if (Organisations.isCjk(piece)) {
      names.add(Name.ofOrganisation(piece));
    } else if (Text.has(piece, Chars.LOWER) && piece.indexOf(' ') > 0) {
      // "Luo Wei 罗伟" gives one name twice.
      StringBuilder latin = new StringBuilder();
      piece.chars().filter(c -> !isCjk((char) c)).forEach(latin::appendCodePoint);
      names.addAll(Names.parseSpaced(latin.toString().strip()));
    } else if (Text.has(piece, Chars.KATAKANA) && !Text.has(piece, Chars.KANJI)) {
      names.add(foreign(piece));
    } else {
      addSpaced(piece.split(" ", -1));
    }
  }

  /** Katakana keeps the Western order. */
  private static Name foreign(String piece) {
    int cut = piece.length();
    while (cut > 0
        && DOTS.indexOf(piece.charAt(cut - 1)) < 0
        && " .".indexOf(piece.charAt(cut - 1)) < 0) {
      cut--;
    }
    int givenEnd = cut > 0 && piece.charAt(cut - 1) != '.' ? cut - 1 : cut;
    return cut == piece.length()
        ? Name.person(piece, "")
        : Name.person(piece.substring(cut), piece.substring(0, givenEnd));
  }

  /** A space may stand inside a name or between two. */
  private void addSpaced(String[] words) {
    for (int i = 0; i < words.length; i++) {
      String word = words[i];
      String next = i + 1 < words.length ? words[i + 1] : "";
      if (word.isEmpty() || next.isEmpty()) {
        addWhole(word);
      } else if (isJapaneseHalf(word, next)) {
        names.add(Name.person(word, words[++i]));
      } else {
        addWhole(word.length() == 1 || CHINESE_DOUBLE.contains(word) ? word + words[++i] : word);
      }
    }
  }

  private boolean isJapaneseHalf(String word, String next) {
    boolean family = WordFlags.isJapanese(WordFlags.FAMILY, word);
    return (family && word.length() > 1)
        || ((family || word.length() < 3 || next.length() < 3) && isJapanese(word + next));
  }

  private void addWhole(String word) {
    Name last = names.isEmpty() ? null : names.get(names.size() - 1);
    if (word.isEmpty()) {
      return;
    } else if (!isJapanese(word)) {
      names.add(Name.person(word, ""));
    } else if (last != null
        && last.given().isEmpty()
        && JapaneseNames.isPair(last.family(), word)) {
      names.set(names.size() - 1, Name.person(last.family(), word));
    } else {
      names.add(JapaneseNames.divide(word));
    }
  }

  private boolean isJapanese(String name) {
    if (name.charAt(0) >= '가' && name.charAt(0) <= '힣') {
      return false;
    }
    return (!names.isEmpty() && !names.get(0).given().isEmpty() && occurIn(names.get(0).given()))
        || japaneseReference
        || (name.length() > 3 && !CHINESE_DOUBLE.contains(name.substring(0, 2)))
        || (name.length() == 3
            && !coded
            && JapaneseNames.isPair(name.substring(0, 2), name.substring(2)));
  }
}
