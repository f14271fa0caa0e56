package sanko.parse;

import sanko.text.Chars;

/** Follows which quotation marks and brackets are open, from gap to gap. */
final class Enclosure {
  static final int QUOTED = 1;
  static final int DOUBLE_CORNERED = 2;
  static final int ROUND = 4;
  static final int SQUARE = 8;

  private int doubles;
  private char opener;
  private boolean single;
  private int corners;
  private int round;
  private int square;

  /** Reads a gap, and returns what encloses the token after it. */
  int after(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      char c = Chars.fold(text.charAt(i));
      switch (c) {
        case '(' -> round++;
        case ')' -> round = Math.max(0, round - 1);
        case '[', '【', '〔' -> square++;
        case ']', '】', '〕' -> square = Math.max(0, square - 1);
        case '『', '《' -> corners++;
        case '』', '》' -> corners = Math.max(0, corners - 1);
        case '"', '“', '”', '„', '‟', '«', '»', '「', '」' -> quote(c);
        case '\'', '‘', '’', '`', '‚' -> {
          if (end - start > 1 || start == 0) {
            single = !single && c != '’' && (i > start || start == 0);
          }
        }
        default -> {}
      }
    }
    return (doubles > 0 || single ? QUOTED : 0)
        | (corners > 0 ? DOUBLE_CORNERED : 0)
        | (round > 0 ? ROUND : 0)
        | (square > 0 ? SQUARE : 0);
  }

  /** Languages disagree on which mark opens, so the first one does, and only its like nests. */
  private void quote(char mark) {
    if (doubles == 0) {
      opener = mark;
      doubles = mark == '」' ? 0 : 1;
    } else {
      doubles += mark == opener && mark != '"' && mark != '”' ? 1 : -1;
    }
  }
}
