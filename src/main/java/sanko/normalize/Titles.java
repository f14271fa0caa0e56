package sanko.normalize;

import sanko.text.Chars;

/** Cleans titles, and the other fields that are running text. */
final class Titles {
  /** Titles such as "In Vitro Cellular Biology" start with these after "In". */
  private static final Keywords LATIN = new Keywords("vitro vivo situ silico practice");

  private Titles() {}

  static String plain(String printed) {
    return Hyphens.mend(Punctuation.trim(Text.clean(printed)), WordFlags.COMMON);
  }

  /** A title, without the type code that Chinese styles add: "[J]", "[EB/OL]". */
  static String title(String printed) {
    String title = plain(printed);
    int code = title.endsWith("]") ? title.lastIndexOf('[') : -1;
    boolean coded = code > 0 && Types.ofCode(title, code) != null;
    return coded ? Punctuation.trim(title.substring(0, code)) : title;
  }

  /**
   * A journal, book or series, without a leading "In". One that is abbreviated keeps its last full
   * stop, which the parser may have left outside.
   */
  static String container(String printed, boolean stopFollows) {
    String clean = Text.closeUp(Text.clean(printed));
    String name = title(withoutIn(clean));
    String lastWord = name.substring(Text.wordStart(name, name.length()));
    boolean abbreviated =
        (stopFollows || clean.contains(lastWord + '.'))
            && name.indexOf('.') > 0
            && Text.last(name) != '.'
            && (lastWord.equals("J") || WordFlags.is(WordFlags.ABBREVIATION, lastWord));
    return abbreviated ? name + '.' : name;
  }

  private static String withoutIn(String text) {
    boolean cue =
        text.regionMatches(true, 0, "in", 0, 2)
            && (text.startsWith(":", 2) || text.startsWith(" ", 2))
            && Chars.kind(Text.charAt(text, 3)) != Chars.LOWER;
    return cue && !startsWithLatinIn(text) ? text.substring(3) : text;
  }

  static boolean startsWithLatinIn(String text) {
    return text.regionMatches(true, 0, "in ", 0, 3)
        && LATIN.contains(text.substring(3, Text.wordEnd(text, 3)));
  }
}
