package sanko.find;

/**
 * What the finder sees of a word or mark. Classes, not words, let what it learns in one language
 * hold in others. Models are keyed by the names, so the order is free.
 */
enum Symbol {
  NOTHING,
  INITIAL,
  INITIALS,
  CAPITALS,
  CAPITALISED,
  LOWER,
  LETTER,
  SMALL_NUMBER,
  NUMBER,
  LONG_NUMBER,
  YEAR,
  SHORT_KANJI,
  KANJI,
  LONG_KANJI,
  HIRAGANA,
  LONG_HIRAGANA,
  KATAKANA,
  CASELESS,
  LINK,

  DOT,
  IDEOGRAPHIC_STOP,
  COMMA,
  COLON,
  SEMICOLON,
  OPEN,
  CLOSE,
  OPEN_SQUARE,
  CLOSE_SQUARE,
  DASH,
  LONG_DASH,
  SLASH,
  QUOTE,
  QUESTION,
  MIDDLE_DOT,
  SIGN,

  // The groups of cues.txt.
  FUNCTION,
  CAPITAL_FUNCTION,
  PROSE,
  AND,
  PARTICLE,
  IN,
  OTHERS,
  SAME,
  MONTH,
  LOCATOR,
  EDITOR,
  VENUE,
  PUBLISHER,
  PLACE,
  ACCESS,
  INSTITUTION,
  BACK_MATTER;

  static final Symbol[] ALL = values();

  /** The place in {@link #ALL}. */
  @SuppressWarnings("EnumOrdinal") // Never stored.
  final int index = ordinal();

  /** A bit for sets of symbols. */
  final long bit = 1L << index;

  /** What features are made from. */
  final int code = name().hashCode();

  static long setOf(Symbol... symbols) {
    long set = 0;
    for (Symbol symbol : symbols) {
      set |= symbol.bit;
    }
    return set;
  }

  boolean in(long set) {
    return (set & bit) != 0;
  }

  /** The symbol of a folded punctuation mark. */
  static Symbol ofMark(char mark) {
    return switch (mark) {
      case '.' -> DOT;
      case '。' -> IDEOGRAPHIC_STOP;
      case ',', '、', '،' -> COMMA;
      case ':' -> COLON;
      case ';' -> SEMICOLON;
      case '(' -> OPEN;
      case ')' -> CLOSE;
      case '[', '〔', '【' -> OPEN_SQUARE;
      case ']', '〕', '】' -> CLOSE_SQUARE;
      case '-', '_' -> DASH;
      case '/' -> SLASH;
      case '&' -> AND;
      case '?', '!' -> QUESTION;
      case '・', '·' -> MIDDLE_DOT;
      case '"', '\'', '“', '”', '„', '‘', '’', '«', '»', '「', '」', '『', '』', '《', '》' -> QUOTE;
      default -> SIGN;
    };
  }
}
