package sanko.lexicon;

/** The word lists that features consult. The order is part of the model format. */
@SuppressWarnings("EnumOrdinal")
public enum Dictionary {
  FAMILY_NAMES,
  GIVEN_NAMES,
  MONTHS,
  PLACES,
  PUBLISHERS,
  JOURNALS,
  CONFERENCES,
  ORGANISATIONS;

  /** This dictionary's bit in a lexicon entry. */
  public int bit() {
    return 1 << ordinal();
  }
}
