package sanko.parse;

import java.util.List;
import sanko.text.Chars;
import sanko.text.Tokens;

/** Decides which punctuation around a field's words is its own. */
final class Edges {
  private static final String OPENERS = "([“‘「『«„《〈【〔\"";
  private static final String CLOSERS = ")]”’」』»“》〉】〕\"";
  private static final String OWN_OPENING = "¿¡#$";
  private static final String OWN_CLOSING = "?!+#%*°′™®";

  private static final List<String> ROLES =
      List.of("編著", "共編", "編集", "監修", "監訳", "共訳", "共著", "編", "著", "訳");

  private Edges() {}

  /** The segment of the tokens from first up to stop, which starts at free or later. */
  static Segment around(Tokens tokens, Label label, int first, int stop, int free) {
    String text = tokens.text();
    int start = tokens.start(first);
    int end = tokens.end(stop - 1);
    int floor = Math.max(free, tokens.gapStart(first));
    int ceiling = tokens.gapEnd(stop);
    if (label == Label.MARKER) {
      return marker(text, floor, end, ceiling);
    }
    if (label == Label.AUTHOR || label == Label.EDITOR || label == Label.TRANSLATOR) {
      end -= roleLength(tokens, stop - 1);
    }
    // A bracket or quote that is opened inside the field closes in the gap after it, and so on.
    int[] open = new int[OPENERS.length()];
    int[] unopened = new int[OPENERS.length()];
    for (int token = first + 1; token < stop; token++) {
      for (int i = tokens.gapStart(token); i < tokens.gapEnd(token); i++) {
        char c = Chars.fold(text.charAt(i));
        boolean apostrophe = c == '’' && tokens.gapEnd(token) - tokens.gapStart(token) == 1;
        if (c != ' ' && !apostrophe) {
          count(c, open, unopened);
        }
      }
    }
    for (int i = end; i < ceiling; i++) {
      char c = Chars.fold(text.charAt(i));
      int pair = CLOSERS.indexOf(c);
      if ((pair >= 0 && open[pair]-- > 0) || (i <= end + 1 && OWN_CLOSING.indexOf(c) >= 0)) {
        end = i + 1;
      }
    }
    for (int i = start - 1; i >= floor; i--) {
      char c = Chars.fold(text.charAt(i));
      int pair = OPENERS.indexOf(c);
      if ((pair >= 0 && unopened[pair]-- > 0) || (i == start - 1 && OWN_OPENING.indexOf(c) >= 0)) {
        start = i;
      }
    }
    if (end < ceiling && text.charAt(end) == '.' && isAbbreviated(tokens, label, first, stop)) {
      end++;
    }
    return new Segment(label, start, end);
  }

  /** Japanese writes a person's role straight after the name, in the same run of kanji. */
  private static int roleLength(Tokens tokens, int last) {
    if (tokens.kind(last) == Chars.KANJI) {
      for (String role : ROLES) {
        if (tokens.length(last) > role.length() && tokens.word(last).endsWith(role)) {
          return role.length();
        }
      }
    }
    return 0;
  }

  private static void count(char c, int[] open, int[] unopened) {
    int closes = CLOSERS.indexOf(c);
    int opens = OPENERS.indexOf(c);
    if (closes >= 0 && open[closes] > 0) {
      open[closes]--;
    } else if (opens >= 0) {
      open[opens]++;
    } else if (closes >= 0) {
      unopened[closes]++;
    }
  }

  private static Segment marker(String text, int floor, int lastWordEnd, int ceiling) {
    int start = floor;
    while (Chars.kind(text.charAt(start)) == Chars.SPACE) {
      start++;
    }
    int end = lastWordEnd;
    while (end < ceiling && ".)]】〕+".indexOf(Chars.fold(text.charAt(end))) >= 0) {
      end++;
    }
    return new Segment(Label.MARKER, start, end);
  }

  /** Whether a full stop after the last word is that word's, as in "Smith, J." and "Phys. Lett." */
  private static boolean isAbbreviated(Tokens tokens, Label label, int first, int stop) {
    boolean dotted = false;
    for (int token = first; token < stop - 1; token++) {
      dotted |= tokens.text().charAt(tokens.end(token)) == '.';
    }
    int last = stop - 1;
    boolean letter = tokens.length(last) == 1 && tokens.kind(last) == Chars.UPPER;
    return switch (label) {
      case AUTHOR, EDITOR, TRANSLATOR ->
          letter || tokens.text().startsWith(" al.", tokens.end(last) - 3);
      case JOURNAL -> dotted && tokens.kind(last) != Chars.DIGIT;
      default -> letter && last > first && tokens.text().charAt(tokens.start(last) - 1) == '.';
    };
  }
}
