package sanko.lexicon;

/**
 * Classes of words that suggest a field, listed in keywords.txt. The order is part of the model
 * format; where a phrase holds several, the earliest describes it.
 */
@SuppressWarnings("EnumOrdinal")
public enum Keyword {
  EDITOR,
  TRANSLATOR,
  EDITION,
  THESIS,
  ACCESS,
  IDENTIFIER,
  PROCEEDINGS,
  REPORT,
  PUBLISHER,
  JOURNAL,
  SERIES,
  UNIVERSITY,
  ORGANISATION,
  VOLUME,
  ISSUE,
  PAGES,
  STATUS,
  MONTH,
  DATE_UNIT,
  ORDINAL,
  ET_AL,
  SAME,
  IN,
  BY,
  AND,
  PARTICLE,
  FUNCTION_WORD;

  /** The number that stands for this class in features; 0 stands for none. */
  public int code() {
    return ordinal() + 1;
  }

  public int bit() {
    return 1 << code();
  }
}
