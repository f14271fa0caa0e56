package sanko.link;

import static sanko.link.Clue.ARTICLE_IN_DOI;
import static sanko.link.Clue.CLOSE_PAGES;
import static sanko.link.Clue.DROPPED_PAGE_LETTER;
import static sanko.link.Clue.MAIN_TITLE;
import static sanko.link.Clue.MISTYPED_PAGE;
import static sanko.link.Clue.NEXT_YEAR;
import static sanko.link.Clue.NOTICE;
import static sanko.link.Clue.OTHER_DOI;
import static sanko.link.Clue.OTHER_FIRST_AUTHOR;
import static sanko.link.Clue.OTHER_ISSUE;
import static sanko.link.Clue.OTHER_PAGES;
import static sanko.link.Clue.OTHER_PART;
import static sanko.link.Clue.OTHER_SHORT_TITLE;
import static sanko.link.Clue.OTHER_TITLE;
import static sanko.link.Clue.OTHER_VENUE;
import static sanko.link.Clue.OTHER_VOLUME;
import static sanko.link.Clue.OTHER_YEAR;
import static sanko.link.Clue.RELATED_VENUE;
import static sanko.link.Clue.REORDERED_AUTHORS;
import static sanko.link.Clue.RESPELT_TITLE;
import static sanko.link.Clue.SAME_ADDRESS;
import static sanko.link.Clue.SAME_COAUTHOR;
import static sanko.link.Clue.SAME_COAUTHORS;
import static sanko.link.Clue.SAME_IDENTIFIER;
import static sanko.link.Clue.SAME_PAGE;
import static sanko.link.Clue.SAME_PAGES;
import static sanko.link.Clue.SAME_TITLE;
import static sanko.link.Clue.SAME_VENUE;
import static sanko.link.Clue.SAME_VOLUME;
import static sanko.link.Clue.SAME_YEAR;
import static sanko.link.Clue.SHORTENED_TITLE;
import static sanko.link.Clue.SIMILAR_TITLE;
import static sanko.link.Clue.UNKNOWN;
import static sanko.link.Clue.UNMATCHED_PAGES;
import static sanko.link.Clue.UNMATCHED_VENUE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that speaks for and against one record's being the work that a reference describes. */
final class Evidence {
  /** The least weight of a link: that of a long title alone, or of year, venue, volume and page. */
  static final int ENOUGH = 16;

  private static final Set<Clue> TITLE_AGREES =
      EnumSet.of(SAME_TITLE, RESPELT_TITLE, MAIN_TITLE, SHORTENED_TITLE);
  private static final Set<Clue> TITLE_CONFLICTS =
      EnumSet.of(SIMILAR_TITLE, OTHER_PART, NOTICE, OTHER_SHORT_TITLE, OTHER_TITLE);
  private static final Set<Clue> PAGE_AGREES = EnumSet.of(SAME_PAGES, SAME_PAGE, ARTICLE_IN_DOI);
  private static final Set<Clue> OF_YEARS = EnumSet.of(SAME_YEAR, NEXT_YEAR, OTHER_YEAR);
  private static final Set<Clue> OF_ANOTHER_VERSION =
      EnumSet.of(OTHER_DOI, OTHER_YEAR, OTHER_VENUE, OTHER_VOLUME, OTHER_PAGES);

  private final Set<Clue> clues = EnumSet.noneOf(Clue.class);
  private final boolean samePage;
  private final PlaceComparison places;
  private TitleComparison.Verdict title = TitleComparison.Verdict.of(UNKNOWN);
  private String objection = "";

  /** Compares the numbers, which is quick. */
  private Evidence(Description cited, Description record) {
    clues.add(cited.identity.compare(record.identity));
    places = new PlaceComparison(cited, record);
    clues.add(places.volume());
    clues.add(places.pages());
    clues.add(compareYears(cited, record));
    samePage = count(PAGE_AGREES) > 0;
  }

  static Evidence of(Description cited, Description record) {
    return new Evidence(cited, record).withTexts(cited, record);
  }

  /** Null where a rule excludes the record. For most candidates their numbers show that. */
  static @Nullable Evidence ifPossible(Description cited, Description record) {
    Evidence evidence = new Evidence(cited, record);
    return !evidence.numbersExclude() && evidence.withTexts(cited, record).isPossible()
        ? evidence
        : null;
  }

  private boolean numbersExclude() {
    return !has(SAME_IDENTIFIER) && (samePage ? isOtherYearsVolume() : isOtherVersion());
  }

  private Evidence withTexts(Description cited, Description record) {
    title = TitleComparison.compare(cited, record);
    clues.add(title.clue());
    if (has(SAME_IDENTIFIER) || samePage || has(SAME_VOLUME) || count(TITLE_AGREES) > 0) {
      clues.add(AuthorComparison.compareFirst(cited, record));
      clues.add(AuthorComparison.compareOthers(cited, record));
      clues.add(places.issue());
      clues.add(Venue.compare(cited, record));
    } else {
      // Many works have any one year.
      clues.removeAll(OF_YEARS);
    }
    if (samePage && has(SAME_VOLUME) && has(SAME_VENUE) && !record.place.startsAtOne()) {
      clues.add(SAME_ADDRESS);
    }
    if (samePage && cited.place.differsByLetterFrom(record.place)) {
      clues.add(DROPPED_PAGE_LETTER);
    }
    clues.remove(UNKNOWN);
    if (!has(SAME_IDENTIFIER)) {
      objection = samePage ? objectionOnSamePage(cited, record) : objectionElsewhere();
    }
    return this;
  }

  private static Clue compareYears(Description cited, Description record) {
    if (record.year == 0) {
      return UNKNOWN;
    } else if (cited.year == record.year) {
      return SAME_YEAR;
    }
    FoldedText.Span printed = cited.printed.find(record.yearText, 0);
    // A reprint is cited with both of its years.
    boolean also =
        printed.exists()
            && (cited.year == 0 || !printed.overlaps(cited.titleSpan))
            && !record.yearText.equals(cited.place.page);
    if (also) {
      return SAME_YEAR;
    }
    return cited.year == 0
        ? UNKNOWN
        : Math.abs(cited.year - record.year) == 1 ? NEXT_YEAR : OTHER_YEAR;
  }

  /** A page that agrees excuses slips elsewhere, but short pieces share pages. */
  private String objectionOnSamePage(Description cited, Description record) {
    if (isOtherYearsVolume()) {
      return "the same page of another year's volume";
    } else if (has(NOTICE) && !cited.place.page.equals(record.place.page)) {
      return "a notice that quotes the page of the work it is about";
    }
    boolean pageRecurs = record.place.startsAtOne() || has(OTHER_ISSUE);
    if (pageRecurs && count(TITLE_CONFLICTS) > 0 && !(has(SIMILAR_TITLE) && has(SAME_PAGES))) {
      return "another title, where each issue or article starts a new count of pages";
    } else if (pageRecurs && count(TITLE_AGREES) == 0 && !has(SAME_VOLUME)) {
      return "neither title nor volume agrees, and the page is in every issue";
    }
    boolean otherAuthors =
        has(OTHER_FIRST_AUTHOR)
            ? !has(SAME_COAUTHORS) && !has(SAME_COAUTHOR)
            : has(REORDERED_AUTHORS) && has(OTHER_TITLE);
    boolean samePiece =
        has(SAME_PAGES) && (count(TITLE_AGREES) > 0 || has(SIMILAR_TITLE)) && record.place.isLong();
    // An article's number, unlike a page, is never shared.
    samePiece |= has(SAME_TITLE) && record.place.page.equals(record.place.doiNumber);
    return otherAuthors && !samePiece ? "a piece by other authors on the same page" : "";
  }

  /** Without the page, nothing shows that a difference is only a slip. */
  private String objectionElsewhere() {
    boolean withinPages = has(SAME_VOLUME) && has(CLOSE_PAGES);
    boolean sameVenue = has(SAME_VOLUME) || has(SAME_VENUE);

    if ((count(TITLE_CONFLICTS) > 0 && !(has(SIMILAR_TITLE) && withinPages))
        || (has(SHORTENED_TITLE) && !sameVenue)) {
      return "another title";
    } else if (has(OTHER_FIRST_AUTHOR) && !has(SAME_COAUTHORS)) {
      return "other authors";
    } else if (count(TITLE_AGREES) == 0) {
      boolean singledOut =
          withinPages
              || (has(SAME_VOLUME)
                  && has(SAME_COAUTHORS)
                  && !has(OTHER_ISSUE)
                  && !has(MISTYPED_PAGE));
      return singledOut && count(OF_ANOTHER_VERSION) == 0 ? "" : "neither title nor page agrees";
    }
    boolean venueInDoubt = !sameVenue && (has(RELATED_VENUE) || has(UNMATCHED_VENUE));
    if (venueInDoubt && (has(NEXT_YEAR) || (has(UNMATCHED_VENUE) && has(MAIN_TITLE)))) {
      return "another version of the work";
    }
    return isOtherVersion() ? "another version of the work" : "";
  }

  private boolean isOtherYearsVolume() {
    return has(OTHER_VOLUME) && (has(NEXT_YEAR) || has(OTHER_YEAR));
  }

  private boolean isOtherVersion() {
    boolean slip = has(SAME_VOLUME) ? !has(OTHER_PAGES) : has(OTHER_VOLUME) && has(SAME_YEAR);
    return count(OF_ANOTHER_VERSION) > (slip ? 1 : 0);
  }

  private boolean has(Clue clue) {
    return clues.contains(clue);
  }

  private int count(Set<Clue> some) {
    int count = 0;
    for (Clue clue : some) {
      count += has(clue) ? 1 : 0;
    }
    return count;
  }

  int weight() {
    int weight = title.lengthWeight();
    for (Clue clue : clues) {
      weight += clue.weight;
    }
    return has(SAME_IDENTIFIER) ? Math.max(weight, ENOUGH) : weight;
  }

  /** Whether no rule excludes the record, however little speaks for it. */
  boolean isPossible() {
    return objection.isEmpty();
  }

  boolean isEnough() {
    return isPossible() && weight() >= ENOUGH;
  }

  /** Stricter than a link: two catalogue records are held to be one only if nothing conflicts. */
  boolean showsDuplicate() {
    if (has(SAME_IDENTIFIER)) {
      // Chapters are often catalogued with the DOI of their book.
      return !has(OTHER_TITLE)
          && !has(OTHER_PART)
          && !has(NOTICE)
          && !(has(SIMILAR_TITLE) && has(OTHER_PAGES));
    } else if (!isEnough()
        || has(OTHER_FIRST_AUTHOR)
        || has(OTHER_TITLE)
        || has(OTHER_PART)
        || has(NOTICE)) {
      return false;
    } else if (samePage) {
      return count(OF_ANOTHER_VERSION)
          == (has(OTHER_DOI) && has(SAME_ADDRESS) && has(SAME_TITLE) ? 1 : 0);
    }
    return (has(SAME_TITLE) || has(RESPELT_TITLE))
        && title.lengthWeight() >= 6
        && clues.stream().allMatch(clue -> clue.weight > 0 || clue == UNMATCHED_PAGES);
  }

  List<String> explanation() {
    List<String> lines = new ArrayList<>();
    for (Clue clue : clues) {
      int weight = clue.weight + (clue == title.clue() ? title.lengthWeight() : 0);
      lines.add(String.format(Locale.ROOT, "%+d %s", weight, clue.description));
    }
    lines.add(
        isPossible() ? "= " + weight() + "; a link needs " + ENOUGH : "ruled out: " + objection);
    return lines;
  }
}
