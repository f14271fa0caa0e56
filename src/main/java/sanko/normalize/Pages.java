package sanko.normalize;

import java.util.List;
import sanko.text.Chars;

/** Page numbers, ranges and article numbers. */
public final class Pages {
  private static final Keywords CUES =
      new Keywords(
          "p pp pg pgs page pages pag pags pagina paginas s ss seite seiten с стр col cols sp art"
              + " article articleid artn id no nr number paper blz str");
  private static final Keywords TRAILING_CUES = new Keywords("p pp ff");
  private static final Keywords RANGE_WORDS = new Keywords("to bis a al");
  private static final Keywords LIST_WORDS = new Keywords("and und et y e");

  private static final List<String> ARTICLE_CUES =
      List.of("article", "art no", "article no", "article number", "article id");

  private Pages() {}

  /**
   * Drops cues such as "pp.", writes each range with a hyphen and its last page in full, and keeps
   * letters: "pp. H1060 – 5" is "H1060-H1065". Empty when the text has no page.
   */
  public static String normalize(String printed) {
    if (Text.isNumber(printed)) {
      return printed;
    }
    String text = Numerals.clean(printed);
    StringBuilder out = new StringBuilder(text.length() + 4);
    String previous = "";
    char joint = ',';
    boolean inRange = false;
    for (int at = 0; at < text.length(); ) {
      int end = pageEnd(text, at);
      String page = text.substring(at, end);
      if (page.isEmpty()) {
        joint = joint(text.charAt(at), joint);
      } else if (joint == ' ' && (RANGE_WORDS.contains(page) || LIST_WORDS.contains(page))) {
        joint = RANGE_WORDS.contains(page) ? '-' : ',';
      } else if (isPage(page, Text.charAt(text, end))
          && !(out.length() > 0 && page.endsWith("p"))) {
        page = withoutCue(page);
        if (joint == ' ' && !inRange && ascends(previous, page)) {
          joint = '-';
        }
        boolean range = joint == '-' && !previous.isEmpty();
        String full = range && !inRange ? expand(previous, page) : page;
        if (!range || !full.equals(previous)) {
          out.append(out.isEmpty() ? "" : range ? "-" : ", ").append(full);
        }
        inRange = range;
        previous = page;
        joint = ' ';
      }
      at = Math.max(end, at + 1);
    }
    return out.toString();
  }

  private static char joint(char c, char soFar) {
    return c == '-' || c == '_' ? '-' : (c == ',' || c == ';') && soFar != '-' ? ',' : soFar;
  }

  /** A page may hold full stops and colons: "272.e8", "48:1". */
  private static int pageEnd(String text, int start) {
    int end = start;
    for (boolean digits = false; end < text.length(); end++) {
      char c = text.charAt(end);
      boolean inner = digits && (c == '.' || c == ':') && isSpaced(Text.charAt(text, end + 1));
      if (!isSpaced(c) && !inner) {
        break;
      }
      digits |= Text.isDigit(c);
    }
    return end;
  }

  private static boolean isSpaced(char c) {
    return Chars.kind(c) >= Chars.DIGIT && Chars.kind(c) <= Chars.UPPER;
  }

  private static boolean isPage(String word, char next) {
    if (Text.has(word, Chars.DIGIT)) {
      return true;
    }
    boolean lettered = word.length() == 1 && next == '-';
    boolean roman = word.chars().allMatch(c -> "ivxlIVXL".indexOf(c) >= 0);
    return lettered || roman;
  }

  /** Drops a cue that touches the number, as in "pp257" and "20pp"; "S41" and "P11002" stay. */
  private static String withoutCue(String page) {
    int letters = Text.wordEnd(page, 0);
    boolean cue =
        letters > 0 && letters < page.length() && CUES.contains(page.substring(0, letters));
    if (cue && (letters > 1 || page.charAt(0) == 'p')) {
      return page.substring(letters);
    }
    int digits = Text.digitsEnd(page, 0);
    boolean trailing =
        digits > 0 && digits < page.length() && TRAILING_CUES.contains(page.substring(digits));
    return trailing ? page.substring(0, digits) : page;
  }

  private static boolean ascends(String first, String last) {
    return Text.isNumber(first)
        && Text.isNumber(last)
        && first.length() == last.length()
        && first.compareTo(last) < 0;
  }

  /** The last page in full: 6 after 2871 is 2876, and 9 after S41 is S49. */
  private static String expand(String first, String last) {
    int firstStart = Text.wordEnd(first, 0);
    int firstEnd = Text.digitsEnd(first, firstStart);
    int lastStart = Text.wordEnd(last, 0);
    int digits = Text.digitsEnd(last, lastStart) - lastStart;
    boolean samePrefix = lastStart == 0 || first.regionMatches(0, last, 0, lastStart);
    boolean compound = Text.wordEnd(first, firstEnd) < first.length();
    if (digits == 0
        || firstEnd == firstStart
        || !samePrefix
        || compound
        || isArticle(first, last)) {
      return last;
    }
    int shared = Math.max(firstEnd - digits, firstStart);
    String full = first.substring(0, shared) + last.substring(lastStart);
    return shared == firstStart || full.compareTo(first) >= 0 ? full : last;
  }

  /** Whether the parts are one article number with its year, as in "e01231-16". */
  private static boolean isArticle(String first, String last) {
    return first.length() == 6 && first.startsWith("e0") && last.length() == 2;
  }

  /** Whether "Article", "Art. no." or "Article ID" stands just before an index. */
  static boolean isArticleNumberAt(String text, int at) {
    String before =
        Text.fold(text.substring(Math.max(0, at - 16), at))
            .replace(".", "")
            .replace(":", "")
            .strip();
    return ARTICLE_CUES.stream().anyMatch(before::endsWith);
  }

  /** The first page of normalised pages. */
  public static String first(String pages) {
    String range = firstRange(pages);
    int dash = rangeDash(range);
    return dash < 0 ? range : range.substring(0, dash);
  }

  /** The end of the first range of normalised pages, or "". */
  public static String last(String pages) {
    String range = firstRange(pages);
    int dash = rangeDash(range);
    return dash < 0 ? "" : range.substring(dash + 1);
  }

  private static int rangeDash(String range) {
    int dash = range.indexOf('-', 2);
    dash = range.indexOf('-') == 1 && Text.isDigit(range.charAt(0)) ? 1 : dash;
    dash = dash < 0 && !Text.has(range, Chars.DIGIT) ? range.indexOf('-') : dash;
    return dash >= 0 && isArticle(range.substring(0, dash), range.substring(dash + 1)) ? -1 : dash;
  }

  private static String firstRange(String pages) {
    int comma = pages.indexOf(',');
    return comma < 0 ? pages : pages.substring(0, comma);
  }
}
