package sanko.link;

import java.util.ArrayList;
import java.util.List;
import sanko.normalize.Pages;

/** Where in its venue a work is. Numbers are digits without leading zeros, and "" when unknown. */
final class Place {
  /** Numbers from here up are more likely an article's than a page's. */
  private static final int ARTICLE_DIGITS = 5;

  /** A longer number is an identifier that was taken for a page. */
  private static final int MAX_DIGITS = 10;

  final String volume;
  final String issue;
  final String page;
  final String lastPage;

  /** The letter of the first page: "l" for "L19". */
  private final String series;

  /**
   * Whether the page is a code, such as "msv148" or "8.1", of the time before an issue is paged.
   */
  private final boolean provisional;

  /** The 29 of "26.29", as abstracts are numbered. */
  private final String item;

  /** The number at the end of the DOI, which many journals use as the article number. */
  final String doiNumber;

  Place(String volume, String issue, String pages, String doi) {
    this.volume = volume(Words.of(volume));
    this.issue = firstNumber(Words.of(issue));
    Words first = Words.of(Pages.first(pages));
    page = firstNumber(first).length() > MAX_DIGITS ? "" : firstNumber(first);
    lastPage = firstNumber(Words.of(Pages.last(pages)));
    String letters = first.isNumber(0) ? first.get(1) : first.get(0);
    series = letters.length() == 1 && letters.charAt(0) > '9' ? letters : "";
    item = first.isNumber(0) && first.isNumber(1) ? first.get(1) : "";
    provisional =
        first.size() > 1 && (first.isNumber(0) ? first.isNumber(1) : letters.length() > 1);
    doiNumber = lastNumber(doi);
  }

  private static String lastNumber(String doi) {
    int start = doi.length();
    while (start > 0 && Character.isDigit(doi.charAt(start - 1))) {
      start--;
    }
    return Description.isYear(doi.substring(start)) ? "" : bare(doi.substring(start));
  }

  private static String volume(Words words) {
    String number = words.size() == 1 ? TitleWords.digits(words.get(0)) : "";
    return firstNumber(number.isEmpty() ? words : Words.of(number));
  }

  private static String firstNumber(Words words) {
    for (int word = 0; word < words.size(); word++) {
      if (words.isNumber(word)) {
        return bare(words.get(word));
      }
    }
    return "";
  }

  private static String bare(String digits) {
    int start = 0;
    while (start < digits.length() && digits.charAt(start) == '0') {
      start++;
    }
    return digits.substring(start);
  }

  /** The numbers that are printed from a word onwards, less the marker. */
  static List<String> numbers(Words printed, int from) {
    List<String> numbers = new ArrayList<>();
    for (int word = from; word < printed.size(); word++) {
      if (printed.isNumber(word) && (word > 0 || printed.length(word) == 4)) {
        numbers.add(bare(printed.get(word)));
      }
    }
    return numbers;
  }

  boolean hasPage() {
    return !page.isEmpty();
  }

  /** Whether the range is too long for two pieces to share. */
  boolean isLong() {
    return !lastPage.isEmpty()
        && lastPage.length() <= MAX_DIGITS
        && hasPage()
        && Long.parseLong(lastPage) - Long.parseLong(page) > 1;
  }

  boolean isLetter() {
    return series.equals("l");
  }

  /** Journals that number their articles start each on page 1, so that page names nothing. */
  boolean startsAtOne() {
    return page.equals("1") && series.isEmpty();
  }

  static Clue compareVolumes(Description cited, Description record) {
    String wanted = record.place.volume;
    String given = cited.place.volume;
    if (wanted.isEmpty()) {
      return Clue.UNKNOWN;
    } else if (wanted.equals(given)
        || isVolumeTakenForPage(cited, record)
        || isPrintedBeforePage(cited, record.place)) {
      return Clue.SAME_VOLUME;
    }
    // Some journals are cited with the year for the volume.
    boolean year =
        given.equals(Integer.toString(cited.year)) || wanted.equals(Integer.toString(record.year));
    return given.isEmpty() || year ? Clue.UNKNOWN : Clue.OTHER_VOLUME;
  }

  private static boolean isVolumeTakenForPage(Description cited, Description record) {
    Place parsed = cited.place;
    return parsed.volume.isEmpty()
        && parsed.lastPage.isEmpty()
        && parsed.page.equals(record.place.volume);
  }

  /** Whether the same page has a letter on one side only. */
  boolean differsByLetterFrom(Place other) {
    return page.equals(other.page) && !series.equals(other.series);
  }

  static Clue compareIssues(Description cited, Description record) {
    String wanted = record.place.issue;
    String given = cited.place.issue;
    boolean differ = !wanted.isEmpty() && !given.isEmpty() && !wanted.equals(given);
    return differ && !cited.numbers.contains(wanted) ? Clue.OTHER_ISSUE : Clue.UNKNOWN;
  }

  /** Whether the string has the volume and soon after it the page, whatever they were taken for. */
  private static boolean isPrintedBeforePage(Description cited, Place record) {
    int volume = cited.numbers.indexOf(record.volume);
    int page = cited.numbers.lastIndexOf(record.page);
    boolean asParsed =
        record.volume.equals(cited.place.issue)
            && !cited.place.volume.isEmpty()
            && cited.place.volume.length() != 4;
    return volume >= 0 && page > volume && page - volume <= 4 && !asParsed;
  }

  static Clue comparePages(Description cited, Description record) {
    Place given = cited.place;
    Place wanted = record.place;
    if (given.hasPage() && given.page.equals(wanted.page)) {
      if (!given.item.isEmpty() && !wanted.item.isEmpty() && !given.item.equals(wanted.item)) {
        return Clue.OTHER_PAGES;
      }
      return given.series.equals(wanted.series)
          ? given.compareEnds(wanted)
          : compareSeries(cited, record);
    } else if (given.isArticleOf(wanted) || wanted.isArticleOf(given)) {
      return Clue.ARTICLE_IN_DOI;
    } else if (!wanted.hasPage()) {
      return Clue.UNKNOWN;
    } else if (wanted.isPrintedIn(cited)) {
      return Clue.SAME_PAGE;
    } else if (!given.hasPage()
        || isVolumeTakenForPage(cited, record)
        || (given.lastPage.isEmpty() && record.venueName.has(given.page))) {
      return Clue.UNKNOWN;
    } else if (given.isCountedOtherwiseThan(wanted) || wanted.isCountedOtherwiseThan(given)) {
      return Clue.UNMATCHED_PAGES;
    }
    return given.isCloseTo(wanted)
        ? Clue.CLOSE_PAGES
        : given.isMistyped(wanted) ? Clue.UNMATCHED_PAGES : Clue.OTHER_PAGES;
  }

  private Clue compareEnds(Place other) {
    boolean ranges = !lastPage.isEmpty() && !other.lastPage.isEmpty();
    if (ranges && lastPage.equals(other.lastPage)) {
      return startsAtOne() ? Clue.SAME_PAGE : Clue.SAME_PAGES;
    }
    return ranges && startsAtOne() ? Clue.UNMATCHED_PAGES : Clue.SAME_PAGE;
  }

  /** Letters and supplements are paged beside the main volume. Other prefixes are often dropped. */
  private static Clue compareSeries(Description cited, Description record) {
    Description plain = cited.place.series.isEmpty() ? cited : record;
    String series = cited.place.series + record.place.series;
    boolean implied =
        switch (series) {
          case "l" -> plain.venue().has("lett");
          case "s" -> plain.venue().has("suppl") || plain.printed.letters().contains("suppl");
          default -> series.length() == 1;
        };
    return implied ? cited.place.compareEnds(record.place) : Clue.OTHER_PAGES;
  }

  private boolean isArticleOf(Place other) {
    return page.length() > 1
        && lastPage.isEmpty()
        && page.equals(other.doiNumber)
        && (!other.hasPage() || other.startsAtOne() || page.length() >= ARTICLE_DIGITS - 1);
  }

  /** Whether the parser missed this page, or took it for something else. */
  private boolean isPrintedIn(Description cited) {
    int at = cited.numbers.lastIndexOf(page);
    Place parsed = cited.place;
    if (at < 0 || page.equals(parsed.lastPage) || page.equals(Integer.toString(cited.year))) {
      return false;
    } else if (!series.isEmpty() && !cited.printed.has(series + page)) {
      return false;
    }
    boolean lastFollows =
        at + 1 < cited.numbers.size() && cited.numbers.get(at + 1).equals(lastPage);
    int volumeAt = cited.numbers.indexOf(volume);
    boolean afterVolume = volumeAt >= 0 && volumeAt < at && !parsed.hasPage();
    return page.length() >= ARTICLE_DIGITS || lastFollows || afterVolume;
  }

  /** Pages from 1, as of an early or a numbered article, against a number or the final pages. */
  private boolean isCountedOtherwiseThan(Place other) {
    boolean pageCount =
        page.length() <= 2
            && lastPage.isEmpty()
            && other.page.length() > 2
            && other.page.equals(other.doiNumber);
    return (startsAtOne() && !lastPage.isEmpty())
        || pageCount
        || provisional != other.provisional
        || (page.length() >= ARTICLE_DIGITS && lastPage.isEmpty() && !other.lastPage.isEmpty());
  }

  /** Digits swapped, doubled or dropped. One digit changed is as likely the next article. */
  private boolean isMistyped(Place other) {
    return series.equals(other.series)
        && (lastPage.isEmpty() || other.lastPage.isEmpty())
        && Math.min(page.length(), other.page.length()) >= 3
        && Spelling.isOneSlipApart(page, other.page)
        && (page.length() != other.page.length() || page.chars().sum() == other.page.chars().sum());
  }

  private boolean isCloseTo(Place other) {
    if (!series.equals(other.series)) {
      return false;
    }
    boolean sameEnd = !lastPage.isEmpty() && lastPage.equals(other.lastPage);
    // A footnote cites the page that it quotes.
    return sameEnd || other.holds(page) || holds(other.page);
  }

  /** The last page is left out: the next work often starts on it. */
  private boolean holds(String number) {
    return !lastPage.isEmpty() && isBefore(page, number) && isBefore(number, lastPage);
  }

  private static boolean isBefore(String a, String b) {
    return a.length() == b.length() ? a.compareTo(b) < 0 : a.length() < b.length();
  }
}
