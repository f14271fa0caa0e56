package sanko.find;

import java.util.Arrays;
import sanko.model.HashedTable;
import sanko.text.Chars;
import sanko.text.Hashes;

/** Some lines of a text as one sequence of symbols, each with its offset in the text. */
final class Symbols {
  private static final HashedTable CUES =
      WordList.load("cues.txt", group -> Symbol.valueOf(group).index);
  private static final String VENUE_ENDINGS = "誌報集要报刊";
  private static final String PUBLISHER_ENDINGS = "社店房閣館堂版院";

  private final String text;

  /** The first symbol of each line, and then the count. */
  private final int[] lineStarts;

  private Symbol[] symbols;
  private int[] offsets;
  private int count;

  /** Reads the lines with the given numbers. */
  Symbols(Lines lines, int[] numbers) {
    text = lines.text();
    symbols = new Symbol[20 * numbers.length + 1];
    offsets = new int[symbols.length];
    lineStarts = new int[numbers.length + 1];
    for (int i = 0; i < numbers.length; i++) {
      read(lines.start(numbers[i]), lines.end(numbers[i]));
      lineStarts[i + 1] = count;
    }
  }

  /** The group that cues.txt has a word in, by the word's folded hash, or NOTHING. */
  static Symbol cue(long word) {
    return Symbol.ALL[CUES.get(word)];
  }

  int count() {
    return count;
  }

  /** The first symbol of the nth of these lines; past the last, the count. */
  int lineStart(int n) {
    return lineStarts[n];
  }

  Symbol get(int index) {
    return index >= 0 && index < count ? symbols[index] : Symbol.NOTHING;
  }

  int offset(int index) {
    return offsets[index];
  }

  /** A hash of the symbols from one index up to another. */
  long pattern(int from, int to) {
    long hash = 0;
    for (int i = from; i < to; i++) {
      hash = Hashes.mix(hash, get(i).code);
    }
    return hash;
  }

  /** A hash of the letters that start at a symbol. */
  long word(int index) {
    int start = offsets[index];
    int end = start;
    while (end < text.length() && end < start + 20 && Chars.kind(text.charAt(end)) > Chars.DIGIT) {
      end++;
    }
    return Hashes.folded(text, start, end);
  }

  private void read(int start, int end) {
    int at = start;
    while (at < end) {
      char c = text.charAt(at);
      int kind = Chars.kind(c);
      if (kind == Chars.SPACE || kind == Chars.ACCENT) {
        at++;
      } else if (kind == Chars.SYMBOL) {
        at = mark(at, end, at == start);
      } else if (startsLink(c, at)) {
        at = link(at, end);
      } else {
        at = kind == Chars.DIGIT ? number(at, end) : word(at, end, kind);
      }
    }
  }

  private int mark(int start, int limit, boolean opensLine) {
    char first = text.charAt(start);
    int end = start + 1;
    while (end < limit && text.charAt(end) == first) {
      end++;
    }
    Symbol symbol = Symbol.ofMark(Chars.fold(first));
    boolean longDash = symbol == Symbol.DASH && (end > start + 1 || (opensLine && first > '–'));
    add(longDash ? Symbol.LONG_DASH : symbol, start);
    return end;
  }

  private boolean startsLink(char first, int at) {
    return (first == 'h' && text.startsWith("http", at))
        || (first == 'w' && text.startsWith("www.", at))
        || (first == '1' && text.startsWith("10.", at) && text.startsWith("/", at + 7));
  }

  private int link(int start, int limit) {
    int end = start;
    while (end < limit && text.charAt(end) > ' ' && text.charAt(end) < 0x7F) {
      end++;
    }
    add(Symbol.LINK, start);
    return ".,;)/-".indexOf(text.charAt(end - 1)) >= 0 ? end - 1 : end;
  }

  private int number(int start, int limit) {
    int end = start + 1;
    while (end < limit && Chars.kind(text.charAt(end)) == Chars.DIGIT) {
      end++;
    }
    int digits = end - start;
    Symbol plain =
        digits < 3 ? Symbol.SMALL_NUMBER : digits < 5 ? Symbol.NUMBER : Symbol.LONG_NUMBER;
    boolean year = digits == 4 && Lines.isYear(text, start);
    add(year ? Symbol.YEAR : plain, start);
    // "2010a" is a year like any other.
    boolean lettered =
        year
            && end < limit
            && Chars.kind(text.charAt(end)) == Chars.LOWER
            && (end + 1 == limit || !Chars.isLetterOrDigit(text.charAt(end + 1)));
    return lettered ? end + 1 : end;
  }

  private int word(int start, int limit, int kind) {
    boolean cased = kind <= Chars.UPPER;
    long hash = 0;
    int letters = 0;
    int capitals = 0;
    int end = start;
    for (; end < limit; end++) {
      char c = text.charAt(end);
      int next = Chars.kind(c);
      if (next == kind || (cased && (next == Chars.LOWER || next == Chars.UPPER))) {
        hash = Hashes.mix(hash, Chars.fold(c));
        letters++;
        capitals += next == Chars.UPPER ? 1 : 0;
      } else if (next != Chars.ACCENT && !(cased && isInsideName(c, end, limit))) {
        break;
      }
    }
    Symbol shape = cased ? casedShape(kind, letters, capitals) : caselessShape(kind, letters, end);
    // "AL" and "ED" are initials, but "DOI" and "URL" are not.
    Symbol cue = capitals == letters && letters < 3 ? Symbol.NOTHING : cue(hash);
    Symbol symbol =
        cue == Symbol.NOTHING || (shape == Symbol.INITIALS && cue != Symbol.ACCESS) ? shape : cue;
    add(symbol == Symbol.FUNCTION && kind == Chars.UPPER ? Symbol.CAPITAL_FUNCTION : symbol, start);
    return end;
  }

  /** "O'Neil" and "Meyer-Lind" have the shape of any other name. */
  private boolean isInsideName(char c, int at, int limit) {
    return (c == '-' || c == '\'' || c == '’')
        && at + 1 < limit
        && Character.isLetter(text.charAt(at + 1));
  }

  private static Symbol casedShape(int kind, int letters, int capitals) {
    if (kind == Chars.LOWER) {
      return letters == 1 ? Symbol.LETTER : Symbol.LOWER;
    } else if (capitals < letters) {
      return Symbol.CAPITALISED;
    }
    return letters == 1 ? Symbol.INITIAL : letters <= 3 ? Symbol.INITIALS : Symbol.CAPITALS;
  }

  private Symbol caselessShape(int kind, int letters, int end) {
    if (kind == Chars.HIRAGANA) {
      return letters < 3 ? Symbol.HIRAGANA : Symbol.LONG_HIRAGANA;
    } else if (kind != Chars.KANJI) {
      return kind == Chars.KATAKANA ? Symbol.KATAKANA : Symbol.CASELESS;
    } else if (letters > 2 && VENUE_ENDINGS.indexOf(text.charAt(end - 1)) >= 0) {
      return Symbol.VENUE;
    } else if (letters > 2 && PUBLISHER_ENDINGS.indexOf(text.charAt(end - 1)) >= 0) {
      return Symbol.PUBLISHER;
    }
    return letters <= 2 ? Symbol.SHORT_KANJI : letters <= 5 ? Symbol.KANJI : Symbol.LONG_KANJI;
  }

  private void add(Symbol symbol, int offset) {
    if (count == symbols.length) {
      symbols = Arrays.copyOf(symbols, 2 * count);
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
    symbols[count] = symbol;
    offsets[count++] = offset;
  }
}
