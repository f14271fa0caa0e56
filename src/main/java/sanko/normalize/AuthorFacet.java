package sanko.normalize;

import java.util.Locale;
import sanko.text.Chars;

/** Writes a name as family name and initials, blind to how it was capitalised or accented. */
final class AuthorFacet {
  private static final Keywords LOWER_CASE =
      new Keywords("van von vom der den de da das do dos du ter ten te zu zur auf op y");

  private AuthorFacet() {}

  static String of(Name name) {
    String family = name.fullFamily();
    if (name.organisation()) {
      return organisation(family);
    } else if (CjkNames.occurIn(family)) {
      boolean foreign = Text.has(family, Chars.KATAKANA) && !name.given().isEmpty();
      return foreign ? family + ", " + name.given() : family + name.given().replace(" ", "");
    }
    StringBuilder value = new StringBuilder(family.length() + 8);
    appendFamily(Text.fold(family), value);
    String separator = ", ";
    String given = name.given();
    for (int i = 0; i < given.length(); i++) {
      if (Text.isLetter(given.charAt(i)) && " -.".indexOf(Text.charAt(given, i - 1)) >= 0) {
        char initial = Text.fold(given.substring(i, i + 1)).charAt(0);
        value.append(separator).append(Character.toUpperCase(initial)).append('.');
        separator = " ";
      }
    }
    return value.toString();
  }

  private static void appendFamily(String folded, StringBuilder out) {
    for (int at = 0; at < folded.length(); ) {
      int end = Text.wordEnd(folded, at);
      if (end == at) {
        out.append(folded.charAt(at++));
        continue;
      }
      String word = folded.substring(at, end);
      int start = out.length();
      out.append(word);
      boolean particle =
          end < folded.length() && folded.charAt(end) == ' ' && LOWER_CASE.contains(word);
      boolean insideWord =
          at > 2 && folded.charAt(at - 1) == '\'' && Text.isLetter(folded.charAt(at - 3));
      if (!particle && !insideWord) {
        int inner = word.startsWith("mc") ? 2 : WordFlags.flags(word) >> WordFlags.CAPITAL_SHIFT;
        capitalise(out, start);
        capitalise(out, start + Math.min(inner, word.length() - 1));
      }
      at = end;
    }
  }

  private static void capitalise(StringBuilder text, int at) {
    text.setCharAt(at, Character.toUpperCase(text.charAt(at)));
  }

  private static String organisation(String printed) {
    String name = printed.regionMatches(true, 0, "the ", 0, 4) ? printed.substring(4) : printed;
    boolean shouted = !Text.has(name, Chars.LOWER) && name.indexOf(' ') > 0;
    StringBuilder value = new StringBuilder(name.length());
    for (String word : name.replace(" & ", " and ").split(" ", -1)) {
      String lower = word.toLowerCase(Locale.ROOT);
      boolean small = !value.isEmpty() && JournalWords.isSmall(word);
      value.append(value.isEmpty() ? "" : " ");
      int start = value.length();
      value.append(small || (shouted && WordFlags.is(WordFlags.COMMON, word)) ? lower : word);
      if (!small && !word.isEmpty()) {
        capitalise(value, start);
      }
    }
    return value.toString();
  }
}
