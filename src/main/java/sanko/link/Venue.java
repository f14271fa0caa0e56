package sanko.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sanko.normalize.Facets;

/** The journal, meeting or book that a work appeared in. */
final class Venue {
  private static final Set<String> OF_ANY_MEETING =
      FoldedText.setOf(
          "proceedings proc conference conf international int intl annual meeting symposium symp"
              + " workshop joint papers long short volume vol st nd rd th");
  private static final Set<String> PREPRINT_SERVERS =
      FoldedText.setOf("arxiv biorxiv medrxiv chemrxiv psyarxiv ssrn corr preprint preprints");

  private static final Set<String> ORDINAL_ENDINGS = FoldedText.setOf("st nd rd th 回");

  private final FoldedText name;

  /** The standard abbreviation, which also resolves well-known acronyms. */
  private final FoldedText standard;

  /** The words that tell this venue from others. */
  private final List<String> words = new ArrayList<>();

  private final String initials;
  private final int ordinal;

  /** Whether the name is little more than an acronym, as in "Proc. SIGIR". */
  private final boolean acronym;

  Venue(String printed, FoldedText name) {
    this.name = name;
    standard = FoldedText.of(Facets.standard().journalKey(printed));
    StringBuilder firstLetters = new StringBuilder();
    for (int at = 0; at < name.size(); at++) {
      String word = name.get(at);
      boolean section = word.length() == 1 && at == name.size() - 1;
      if (!name.isNumber(at) && (section || !name.isSmall(at))) {
        firstLetters.append(word.charAt(0));
        if (!OF_ANY_MEETING.contains(word) && TitleWords.digits(word).equals(word)) {
          words.add(word);
        }
      }
    }
    initials = firstLetters.toString();
    ordinal = ordinalIn(name);
    acronym = words.size() <= 2 && hasInnerCapital(printed);
  }

  private static boolean hasInnerCapital(String printed) {
    for (int i = 1; i < printed.length(); i++) {
      if (Character.isUpperCase(printed.charAt(i)) && Character.isLetter(printed.charAt(i - 1))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the standard abbreviation has the word. */
  boolean has(String word) {
    return standard.has(word);
  }

  private boolean isPreprint() {
    return words.stream().anyMatch(PREPRINT_SERVERS::contains);
  }

  private boolean isWorkshop() {
    return name.has("workshop") || name.has("workshops");
  }

  /**
   * Whether what was parsed as a title, with or without the venue after it, is the record's venue.
   */
  static boolean isTakenForTitle(Description cited, Description record) {
    if (record.venueName.isEmpty()
        || cited.title.isEmpty()
        || cited.title.size() > record.venueName.size() + 8
        || !mayOpen(cited.title, record.venueName)) {
      return false;
    }
    List<String> title = new Venue("", cited.title).words;
    List<String> name = record.venue().words;
    List<String> both = new ArrayList<>(title);
    both.addAll(cited.venue().words);
    return 2 * matched(title, name) > title.size() && 2 * matched(both, name) > name.size();
  }

  /** Spares most titles the comparison: the first word is not in the name, even abbreviated. */
  private static boolean mayOpen(FoldedText title, FoldedText name) {
    String first = title.get(title.size() > 1 && title.isSmall(0) ? 1 : 0);
    for (int at = 0; at < name.size(); at++) {
      if (isShortFor(first, name.get(at)) || isShortFor(name.get(at), first)) {
        return true;
      }
    }
    return false;
  }

  static Clue compare(Description cited, Description record) {
    if (record.venueName.isEmpty()) {
      return Clue.UNKNOWN;
    } else if (cited.venueName.letters().equals(record.venueName.letters())) {
      return Clue.SAME_VENUE;
    }
    Venue wanted = record.venue();
    Venue given = cited.venue();
    Clue parsed = cited.venueName.isEmpty() ? Clue.UNKNOWN : given.compare(wanted);
    if (parsed == Clue.SAME_VENUE) {
      return parsed;
    } else if (wanted.isPrintedIn(cited) || isTakenForTitle(cited, record)) {
      return Clue.SAME_VENUE;
    } else if (parsed == Clue.RELATED_VENUE) {
      boolean byPage =
          given.has("lett") != wanted.has("lett")
              && (cited.place.isLetter() || record.place.isLetter());
      return byPage ? Clue.SAME_VENUE : parsed;
    } else if (given.isPreprint() && wanted.isPreprint()) {
      return Clue.RELATED_VENUE;
    } else if (cited.unpublished || given.isPreprint()) {
      return wanted.isPreprint() || record.isFromInstitution() ? Clue.UNKNOWN : Clue.OTHER_VENUE;
    }
    return record.title.has(cited.venueName.letters()) ? Clue.UNKNOWN : parsed;
  }

  /** Whether the whole name stands after the title, between marks of punctuation or numbers. */
  private boolean isPrintedIn(Description cited) {
    FoldedText printed = cited.printed;
    FoldedText.Span found = printed.find(name.letters(), cited.titleSpan.end());
    return found.exists()
        && !(cited.venueName.has(name.letters()) && name.size() < 4)
        && (printed.pausesBefore(found.end()) || printed.isNumber(found.end()));
  }

  /** Whether the names count different meetings of a series, such as the 16th and the 17th. */
  private boolean isOtherMeetingThan(Venue other) {
    return ordinal > 0 && other.ordinal > 0 && ordinal != other.ordinal;
  }

  private static int ordinalIn(FoldedText name) {
    for (int at = 0; at < name.size(); at++) {
      String word = name.get(at);
      boolean counted =
          name.isNumber(at) ? ORDINAL_ENDINGS.contains(name.get(at + 1)) : word.length() > 4;
      String digits = TitleWords.digits(word);
      if (counted
          && digits.length() <= 3
          && digits.charAt(0) <= '9'
          && !name.get(at - 1).endsWith("ty")) {
        return Integer.parseInt(digits);
      }
    }
    return 0;
  }

  private Clue compare(Venue other) {
    if (isOtherMeetingThan(other)) {
      return Clue.OTHER_VENUE;
    } else if (!standard.isEmpty() && standard.letters().equals(other.standard.letters())) {
      return Clue.SAME_VENUE;
    } else if (words.isEmpty() || other.words.isEmpty() || name.isInOtherScriptThan(other.name)) {
      return Clue.UNKNOWN;
    }
    int fewer = Math.min(words.size(), other.words.size());
    int more = Math.max(words.size(), other.words.size());
    int matched = matched(words, other.words);
    boolean sameKind = isWorkshop() == other.isWorkshop();
    if (sameKind
        && matched == fewer
        && (matched == more || (matched >= 4 && 5 * matched >= 4 * more))) {
      return Clue.SAME_VENUE;
    }
    if (!sameKind && matched < more && (isWorkshop() ? other : this).words.size() > 2) {
      return Clue.OTHER_VENUE;
    } else if (matched == fewer
        || (matched >= 3 && 3 * matched >= 2 * fewer && more > 4)
        || abbreviates(other)
        || other.abbreviates(this)
        || standard.letters().startsWith(other.standard.letters())
        || other.standard.letters().startsWith(standard.letters())) {
      return Clue.RELATED_VENUE;
    }
    return acronym != other.acronym ? Clue.UNMATCHED_VENUE : Clue.OTHER_VENUE;
  }

  /** Whether a word of this short name is made of the other's initials, or printed in it. */
  private boolean abbreviates(Venue other) {
    return words.size() <= 3
        && words.stream()
            .anyMatch(
                word ->
                    word.length() > 1
                        && (isSubsequence(word, other.initials)
                            || (acronym && other.name.has(word))));
  }

  /** The most words of the two names that pair off in order, one abbreviating the other. */
  private static int matched(List<String> a, List<String> b) {
    int[] row = new int[b.size() + 1];
    for (String word : a) {
      int diagonal = 0;
      for (int j = 0; j < b.size(); j++) {
        int paired = isShortFor(word, b.get(j)) || isShortFor(b.get(j), word) ? diagonal + 1 : 0;
        diagonal = row[j + 1];
        row[j + 1] = Math.max(paired, Math.max(row[j], row[j + 1]));
      }
    }
    return row[b.size()];
  }

  /** "Nat" and "Natl" are both short for "National". */
  private static boolean isShortFor(String word, String full) {
    return word.charAt(0) == full.charAt(0)
        && (full.startsWith(word)
            || (word.length() > 4 && Spelling.isOneSlipApart(word, full))
            || (word.length() <= 4
                && full.endsWith(word.substring(word.length() - 1))
                && isSubsequence(word, full)));
  }

  private static boolean isSubsequence(String letters, String text) {
    int at = -1;
    for (int i = 0; i < letters.length(); i++) {
      at = text.indexOf(letters.charAt(i), at + 1);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }
}
