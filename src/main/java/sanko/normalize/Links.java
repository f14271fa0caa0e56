package sanko.normalize;

import java.util.HexFormat;
import sanko.text.Chars;

/** Rejoins and trims the DOIs and URLs that line ends and sentences have damaged. */
final class Links {
  /** Words that start whatever follows a link. */
  private static final Keywords AFTER_LINK =
      new Keywords(
          "pmid pmcid pubmed medline crossref epub arxiv doi url isbn issn http https accessed"
              + " retrieved cited last visited viewed available published online acesso consulte"
              + " consultado zugriff abgerufen stand");

  private Links() {}

  /**
   * The link that starts at an index. Up to {@code labelledEnd} the parser took the text for part
   * of it, so spaces there are damage; beyond, a space ends it unless it is plainly unfinished.
   */
  static String read(String text, int start, int labelledEnd) {
    StringBuilder link = new StringBuilder();
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      int kind = Chars.kind(c);
      if (kind == Chars.SPACE) {
        if (!continuesAfterSpace(link, text, at + 1, labelledEnd)) {
          break;
        }
      } else if ("\"“”«»{}、。，「」『』（）".indexOf(c) >= 0
          || (at >= labelledEnd && (kind >= Chars.KANJI || startsNextField(text, at)))) {
        break;
      } else if (c == '˜' || c == '∼' || c == '～') {
        link.append('~');
      } else if (kind != Chars.ACCENT) {
        link.append(c > 0x7F && kind == Chars.SYMBOL ? Chars.fold(c) : c);
      }
    }
    return trimmed(Text.clean(link.toString()));
  }

  /** Whether the next field follows with no space, as in ",arXiv" and "[hep-th]". */
  private static boolean startsNextField(String text, int at) {
    return ",[".indexOf(text.charAt(at)) >= 0 && Text.isLetter(Text.charAt(text, at + 1));
  }

  private static boolean continuesAfterSpace(CharSequence link, String text, int next, int end) {
    char first = Text.charAt(text, next);
    char last = Text.last(link);
    int wordStart = first == '(' || first == '[' ? next + 1 : next;
    int wordEnd = Text.wordEnd(text, Math.min(wordStart, text.length()));
    boolean inPath = "/.".indexOf(last) >= 0 && "/.".indexOf(Text.charAt(text, wordEnd)) >= 0;
    if (first == '['
        || (first == '(' && wordEnd > wordStart && last == '.')
        || last == ','
        || Chars.isUnspaced(first)) {
      return false;
    } else if (wordEnd > wordStart && AFTER_LINK.contains(text.substring(wordStart, wordEnd))) {
      return inPath && next < end;
    }
    return next < end || (Chars.isLetterOrDigit(first) && isRest(last, text, next));
  }

  /** Whether the word after a space can only be more of a link that ends in this character. */
  private static boolean isRest(char last, String text, int start) {
    int space = text.indexOf(' ', start);
    String word = text.substring(start, space < 0 ? text.length() : space);
    int digits = Text.digitsEnd(word, 0);
    boolean path = word.indexOf('/') > 0 && word.indexOf(':') < 0 && digits == 0;
    return switch (last) {
      case '-', '_' -> true;
      // Neither a year nor a page.
      case '.' ->
          digits > 4 || (digits > 1 && word.charAt(0) == '0' && Text.charAt(word, digits) != '/');
      case '/' -> path || Text.containsAny(word, ".htm", ".pdf", ".php", ".asp");
      default -> false;
    };
  }

  private static String trimmed(String link) {
    int unclosed = link.indexOf('(', link.lastIndexOf(')') + 1);
    int end = link.endsWith(".URL") ? link.length() - 3 : unclosed > 0 ? unclosed : link.length();
    for (int marks = 0; end > 0 && marks < 12; marks++, end--) {
      char last = link.charAt(end - 1);
      int bracket = ")]>".indexOf(last);
      boolean paired =
          bracket >= 0
              && link.lastIndexOf("([<".charAt(bracket), end - 1) > link.lastIndexOf(last, end - 2);
      if (paired || ".,;:'’([<)]>".indexOf(last) < 0) {
        break;
      }
    }
    return link.substring(0, end);
  }

  /** Undoes the escapes of ASCII characters that a DOI has inside a URL. */
  static String unescape(String link) {
    if (link.indexOf('%') < 0) {
      return link;
    }
    StringBuilder plain = new StringBuilder(link.length());
    for (int at = 0; at < link.length(); at++) {
      char high = Text.charAt(link, at + 1);
      boolean escape = link.charAt(at) == '%' && high >= '2' && high <= '7';
      if (escape && HexFormat.isHexDigit(Text.charAt(link, at + 2))) {
        plain.append((char) HexFormat.fromHexDigits(link, at + 1, at + 3));
        at += 2;
      } else {
        plain.append(link.charAt(at));
      }
    }
    return plain.toString();
  }

  /** The URL in a segment, without a cue such as "Available at". */
  static String url(String text, int start, int end) {
    int from = end;
    for (String opening : new String[] {"http", "www.", "ftp:"}) {
      int found = text.indexOf(opening, start);
      from = found >= 0 ? Math.min(from, found) : from;
    }
    if (from == end) {
      String bare = Punctuation.trim(text.substring(start, end));
      return bare.indexOf('.') > 0 ? read(bare, 0, bare.length()) : "";
    }
    return read(text, from, end);
  }
}
