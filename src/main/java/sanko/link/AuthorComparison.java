package sanko.link;

import java.util.List;

/** Compares lists of authors. Either list may have been cut short. */
final class AuthorComparison {
  /** Names past these add nothing to the evidence. */
  private static final int CITED_NAMES = 8;

  private static final int RECORD_NAMES = 30;

  /** A marker and given names may stand before the first family name. */
  private static final int OPENING_WORDS = 4;

  private AuthorComparison() {}

  static Clue compareFirst(Description cited, Description record) {
    if (record.authors.isEmpty()) {
      return Clue.UNKNOWN;
    }
    Person first = record.authors.get(0);
    if (cited.authors.isEmpty()) {
      return first.opens(cited.printed, OPENING_WORDS) ? Clue.SAME_FIRST_FAMILY : Clue.UNKNOWN;
    }
    Person named = cited.authors.get(0);
    if (named.sharesFamily(first)) {
      if (named.lacksGivenName() || first.lacksGivenName()) {
        return Clue.SAME_FIRST_FAMILY;
      }
      return named.hasOtherGivenName(first) ? Clue.NAMESAKE : Clue.SAME_FIRST_AUTHOR;
    } else if (isAmong(named, record.authors, RECORD_NAMES)) {
      return first.isOrganisation() ? Clue.SAME_FIRST_AUTHOR : Clue.REORDERED_AUTHORS;
    } else if (isAmong(first, cited.authors, CITED_NAMES)) {
      return named.isOrganisation() ? Clue.SAME_FIRST_AUTHOR : Clue.REORDERED_AUTHORS;
    } else if (first.opens(cited.printed, Math.min(OPENING_WORDS, cited.wordsBeforeTitle()))) {
      return Clue.SAME_FIRST_FAMILY;
    } else if (named.mayBeTurned(first)) {
      return Clue.TURNED_NAME;
    }
    boolean comparable =
        named.isComparableTo(first) && named.isOrganisation() == first.isOrganisation();
    return comparable ? Clue.OTHER_FIRST_AUTHOR : Clue.UNKNOWN;
  }

  static Clue compareOthers(Description cited, Description record) {
    int compared = Math.min(CITED_NAMES, Math.min(cited.authors.size(), record.authors.size()));
    int same = 0;
    int other = 0;
    for (int i = 1; i < compared; i++) {
      Person named = cited.authors.get(i);
      if (isLike(named, record.authors.get(i)) || isAmong(named, record.authors, RECORD_NAMES)) {
        same++;
      } else if (named.isComparableTo(record.authors.get(i))
          && !named.isOrganisation()
          && !named.mayBeTurned(record.authors.get(i))) {
        other++;
      }
    }
    if (same >= 2 && same >= 4 * other) {
      return Clue.SAME_COAUTHORS;
    }
    return same > other ? Clue.SAME_COAUTHOR : same < other ? Clue.OTHER_COAUTHORS : Clue.UNKNOWN;
  }

  /** Whether one of the record's names is printed just before the word. */
  static boolean endAt(FoldedText printed, int word, Description record) {
    return record.authors.stream()
        .limit(RECORD_NAMES)
        .anyMatch(author -> author.endsAt(printed, word));
  }

  private static boolean isAmong(Person person, List<Person> people, int limit) {
    for (int i = 0; i < Math.min(limit, people.size()); i++) {
      if (isLike(person, people.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLike(Person one, Person other) {
    return one.sharesFamily(other) && !one.hasOtherGivenName(other);
  }
}
