package sanko.link;

import java.util.List;

/** Compares volumes, issues and pages, both as parsed and as printed. */
final class PlaceComparison {
  /** Numbers from here up are more likely an article's than a page's. */
  private static final int ARTICLE_DIGITS = 5;

  /** An issue, a month and a day may stand between volume and page. */
  private static final int MAX_STEPS_TO_PAGE = 4;

  private final Description cited;
  private final Description record;
  private final Place given;
  private final Place wanted;

  PlaceComparison(Description cited, Description record) {
    this.cited = cited;
    this.record = record;
    given = cited.place;
    wanted = record.place;
  }

  Clue volume() {
    if (wanted.volume.isEmpty()) {
      // Repositories often keep the journal with its numbers in one field.
      FoldedText venue = record.venueName;
      boolean named =
          !given.volume.isEmpty()
              && (venue.has("volume" + given.volume) || venue.has("vol" + given.volume));
      return named ? Clue.SAME_VOLUME : Clue.UNKNOWN;
    } else if (wanted.volume.equals(given.volume) || isVolumeTakenForPage() || isVolumePrinted()) {
      return Clue.SAME_VOLUME;
    }
    // Some journals are cited with the year for the volume.
    boolean year = given.volume.equals(cited.yearText) || wanted.volume.equals(record.yearText);
    return given.volume.isEmpty() || year ? Clue.UNKNOWN : Clue.OTHER_VOLUME;
  }

  private boolean isVolumeTakenForPage() {
    return given.volume.isEmpty() && !given.isRange() && given.page.equals(wanted.volume);
  }

  /** Whether the string has the volume and soon after it the page, whatever they were taken for. */
  private boolean isVolumePrinted() {
    int volume = cited.numbers.indexOf(wanted.volume);
    int page = cited.numbers.lastIndexOf(wanted.page);
    boolean isIssue =
        wanted.volume.equals(given.issue)
            && !given.volume.isEmpty()
            && !Description.isYear(given.volume);
    return volume >= 0 && page > volume && page - volume <= MAX_STEPS_TO_PAGE && !isIssue;
  }

  Clue issue() {
    boolean differ =
        !wanted.issue.isEmpty() && !given.issue.isEmpty() && !wanted.issue.equals(given.issue);
    return differ && !cited.numbers.contains(wanted.issue) ? Clue.OTHER_ISSUE : Clue.UNKNOWN;
  }

  Clue pages() {
    if (given.hasPage() && given.page.equals(wanted.page)) {
      boolean otherItem =
          !given.item.isEmpty() && !wanted.item.isEmpty() && !given.item.equals(wanted.item);
      return otherItem || !lettersFit() ? Clue.OTHER_PAGES : ends();
    } else if (wanted.isRange() && given.page.equals(wanted.page + wanted.lastPage)) {
      // The dash was lost in print.
      return Clue.SAME_PAGE;
    } else if (isArticleOf(given, wanted) || isArticleOf(wanted, given)) {
      return Clue.ARTICLE_IN_DOI;
    } else if (wanted.hasPage() && isPagePrinted()) {
      return Clue.SAME_PAGE;
    } else if (!given.hasPage() || !wanted.hasPage() || isEitherNoPage()) {
      return Clue.UNKNOWN;
    } else if (isCountedOtherwise(given, wanted) || isCountedOtherwise(wanted, given)) {
      return Clue.UNMATCHED_PAGES;
    } else if (!given.letter.equals(wanted.letter)) {
      return Clue.OTHER_PAGES;
    } else if (overlap()) {
      return Clue.CLOSE_PAGES;
    }
    return mayBeSlip() ? Clue.MISTYPED_PAGE : Clue.OTHER_PAGES;
  }

  private Clue ends() {
    if (!given.isRange() || !wanted.isRange()) {
      return Clue.SAME_PAGE;
    } else if (given.lastPage.equals(wanted.lastPage)) {
      return wanted.startsAtOne() ? Clue.SAME_PAGE : Clue.SAME_PAGES;
    }
    return wanted.startsAtOne() ? Clue.UNMATCHED_PAGES : Clue.SAME_PAGE;
  }

  /** Letters and supplements are paged beside the main volume. Other prefixes are often dropped. */
  private boolean lettersFit() {
    Description plain = given.letter.isEmpty() ? cited : record;
    String letters = given.letter + wanted.letter;
    return switch (letters) {
      case "l" -> plain.venue().has("lett");
      case "s" -> plain.venue().has("suppl") || plain.printed.letters().contains("suppl");
      default -> letters.length() == 1 || given.letter.equals(wanted.letter);
    };
  }

  private static boolean isArticleOf(Place number, Place doi) {
    return number.page.length() > 1
        && !number.isRange()
        && number.page.equals(doi.doiNumber)
        && (!doi.hasPage() || doi.startsAtOne() || number.page.length() >= ARTICLE_DIGITS - 1);
  }

  /** Whether the parser missed the record's page, or took it for something else. */
  private boolean isPagePrinted() {
    List<String> numbers = cited.numbers;
    int at = numbers.lastIndexOf(wanted.page);
    if (at < 0
        || wanted.page.equals(given.lastPage)
        || wanted.page.equals(cited.yearText)
        || (!wanted.letter.isEmpty() && !cited.printed.has(wanted.letter + wanted.page))) {
      return false;
    }
    boolean lastFollows = at + 1 < numbers.size() && numbers.get(at + 1).equals(wanted.lastPage);
    boolean afterVolume =
        (!given.hasPage() || (!given.isRange() && given.page.equals(wanted.volume)))
            && numbers.subList(0, at).contains(wanted.volume);
    return wanted.page.length() >= ARTICLE_DIGITS || lastFollows || afterVolume;
  }

  /** A lone number may be the volume, part of the venue's name, or a book's count of pages. */
  private boolean isEitherNoPage() {
    return isVolumeTakenForPage()
        || (!given.isRange() && record.venueName.has(given.page))
        || (!wanted.isRange() && wanted.volume.isEmpty() && record.venueName.isEmpty());
  }

  /** Pages from 1, an article number, a provisional code and the final pages cannot be compared. */
  private static boolean isCountedOtherwise(Place one, Place other) {
    if (one.provisional != other.provisional) {
      return true;
    } else if (one.isRange()) {
      return one.startsAtOne();
    }
    boolean pageCount =
        one.page.length() <= 2 && other.page.length() > 2 && other.page.equals(other.doiNumber);
    return pageCount || (one.page.length() >= ARTICLE_DIGITS && other.isRange());
  }

  /** A footnote cites the page that it quotes. */
  private boolean overlap() {
    return (given.isRange() && given.lastPage.equals(wanted.lastPage))
        || wanted.holds(given.page)
        || given.holds(wanted.page);
  }

  /**
   * The last page, or digits swapped, doubled or dropped. One digit changed is the next article.
   */
  private boolean mayBeSlip() {
    String a = given.page;
    String b = wanted.page;
    if (given.isRange() && wanted.isRange()) {
      return false;
    }
    return a.equals(wanted.lastPage)
        || (Math.min(a.length(), b.length()) >= 3
            && Spelling.isOneSlipApart(a, b)
            && (a.length() != b.length() || a.chars().sum() == b.chars().sum()));
  }
}
