package sanko.text;

import java.util.Arrays;

/**
 * The words of a text, with their offsets. A token is a run of letters or of digits, or a whole URL
 * or DOI; text without spaces is cut where the script changes and around counters such as 第 and 巻.
 * Punctuation and spaces are the gaps between tokens.
 */
public final class Tokens {
  /** The kind of a URL token; any other token has the {@link Chars} kind of its first character. */
  public static final int URL = 11;

  /** The kind of a DOI, bare or as a link. */
  public static final int DOI = 12;

  private static final String NUMERALS = "〇一二三四五六七八九十百千元";
  private static final String COUNTERS = "年月日巻卷号號期頁輯集版回";
  private static final String ENDS_LINK = ",\"“”[]{}、。「」『』〈〉";

  private final String text;
  private int[] bounds = new int[96];
  private int count;
  private final long[] hashes;

  public Tokens(String text) {
    this.text = text;
    int at = 0;
    while (at < text.length()) {
      int kind = Chars.kind(text.charAt(at));
      if (kind < Chars.DIGIT) {
        at++;
        continue;
      }
      int link = linkKind(at);
      int end = link != 0 ? linkEnd(at) : kind == Chars.KANJI ? kanjiEnd(at) : runEnd(at, kind);
      append(at, end, link != 0 ? link : kind);
      at = end;
    }
    hashes = new long[count];
    for (int token = 0; token < count; token++) {
      hashes[token] = Hashes.folded(text, start(token), end(token));
    }
  }

  public String text() {
    return text;
  }

  public int count() {
    return count;
  }

  public int start(int token) {
    return bounds[3 * token];
  }

  public int end(int token) {
    return bounds[3 * token + 1];
  }

  public int kind(int token) {
    return bounds[3 * token + 2];
  }

  public int length(int token) {
    return end(token) - start(token);
  }

  public String word(int token) {
    return text.substring(start(token), end(token));
  }

  /** The token in the form that {@link #hash} hashes. */
  public String folded(int token) {
    StringBuilder folded = new StringBuilder(length(token));
    for (int i = start(token); i < end(token); i++) {
      char c = Chars.fold(text.charAt(i));
      if (c != Chars.MARK) {
        folded.append(c);
      }
    }
    return folded.toString();
  }

  public long hash(int token) {
    return hashes[token];
  }

  /** Where the gap before a token starts. Token {@link #count} stands for the end of the text. */
  public int gapStart(int token) {
    return token == 0 ? 0 : end(token - 1);
  }

  public int gapEnd(int token) {
    return token == count ? text.length() : start(token);
  }

  private void append(int start, int end, int kind) {
    if (3 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[3 * count] = start;
    bounds[3 * count + 1] = end;
    bounds[3 * count + 2] = kind;
    count++;
  }

  private int runEnd(int start, int kind) {
    int end = start + 1;
    for (; end < text.length(); end++) {
      int next = Chars.kind(text.charAt(end));
      boolean cased = (kind == Chars.LOWER || kind == Chars.UPPER);
      boolean joins =
          next == kind
              || (cased && (next == Chars.LOWER || next == Chars.UPPER))
              || (next == Chars.ACCENT && kind != Chars.DIGIT)
              || (kind == Chars.HIRAGANA && text.charAt(end) == 'ー');
      if (!joins || (next == Chars.UPPER && lostSpace(start, end))) {
        break;
      }
    }
    return end;
  }

  /** PDF text runs words together, as in "andR" and "detectorsNucl", but "McKay" is one word. */
  private boolean lostSpace(int start, int capital) {
    return capital - start >= 2
        && Chars.kind(text.charAt(capital - 1)) == Chars.LOWER
        && Chars.kind(text.charAt(capital - 2)) == Chars.LOWER
        && !text.startsWith("Mac", start)
        && !text.startsWith("arXiv", start);
  }

  private int kanjiEnd(int start) {
    int end = start + 1;
    for (; end < text.length(); end++) {
      int kind = Chars.kind(text.charAt(end));
      if ((kind != Chars.KANJI && kind != Chars.ACCENT)
          || (text.charAt(end) == '第' && isNumeral(end + 1))
          || (COUNTERS.indexOf(text.charAt(end - 1)) >= 0 && isNumeral(end - 2))) {
        break;
      }
    }
    return end;
  }

  private boolean isNumeral(int at) {
    return at >= 0
        && at < text.length()
        && (Chars.kind(text.charAt(at)) == Chars.DIGIT || NUMERALS.indexOf(text.charAt(at)) >= 0);
  }

  private int linkKind(int at) {
    return switch (text.charAt(at)) {
      case '1' -> startsDoi(at) ? DOI : 0;
      case 'w' -> text.startsWith("www.", at) ? URL : 0;
      case 'f' -> text.startsWith("ftp://", at) ? URL : 0;
      case 'h' -> {
        int host = text.startsWith("http://", at) ? 7 : text.startsWith("https://", at) ? 8 : 0;
        boolean doi = text.startsWith("doi.", at + host) || text.startsWith("dx.doi.", at + host);
        yield host == 0 ? 0 : doi ? DOI : URL;
      }
      default -> 0;
    };
  }

  private boolean startsDoi(int at) {
    if (!text.startsWith("10.", at)) {
      return false;
    }
    int end = at + 3;
    while (end < text.length() && Chars.kind(text.charAt(end)) == Chars.DIGIT) {
      end++;
    }
    return end >= at + 7 && text.startsWith("/", end);
  }

  /** Links have brackets too, as in "S0140(05)1" and "Tide_(sea)", but seldom before a word. */
  private boolean startsRemark(int bracket) {
    return text.charAt(bracket - 1) != '_'
        && bracket + 1 < text.length()
        && Chars.kind(text.charAt(bracket + 1)) == Chars.LOWER;
  }

  private int linkEnd(int start) {
    int end = start + 1;
    int open = 0;
    for (int at = end; at < text.length(); at++) {
      char c = text.charAt(at);
      int kind = Chars.kind(c);
      boolean fullWidth = c >= '！';
      if (kind == Chars.SPACE
          || kind >= Chars.KANJI
          || (c == '(' && startsRemark(at))
          || (kind == Chars.SYMBOL && (fullWidth || ENDS_LINK.indexOf(c) >= 0))) {
        break;
      }
      open += c == '(' ? 1 : 0;
      if (kind >= Chars.DIGIT || c == '/' || (c == ')' && open-- > 0)) {
        end = at + 1;
      }
    }
    return end;
  }
}
