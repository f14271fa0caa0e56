package sanko.link;

import java.util.ArrayList;
import java.util.List;
import sanko.normalize.Pages;

/** Where in its venue a work is. Numbers are digits without leading zeros, and "" when unknown. */
final class Place {
  /** A longer number is an identifier that was taken for a page. */
  private static final int MAX_DIGITS = 10;

  final String volume;
  final String issue;
  final String page;
  final String lastPage;

  /** The letter of the first page: "l" for "L19". */
  final String letter;

  /** The 29 of "26.29", as abstracts are numbered. */
  final String item;

  /** Whether the page is a code, such as "msv148" or "8.1", from before the issue was paged. */
  final boolean provisional;

  /** The number at the end of the DOI, which many journals use as the article number. */
  final String doiNumber;

  Place(String volume, String issue, String pages, String doi) {
    this.volume = volume(volume);
    this.issue = firstNumber(issue);
    FoldedText first = FoldedText.of(Pages.first(pages));
    page = firstNumber(first);
    lastPage = firstNumber(Pages.last(pages));
    String letters = first.isNumber(0) ? first.get(1) : first.get(0);
    letter = letters.length() == 1 && letters.charAt(0) > '9' ? letters : "";
    item = first.isNumber(0) && first.isNumber(1) ? first.get(1) : "";
    provisional = !item.isEmpty() || (first.isNumber(1) && letters.length() > 1);
    doiNumber = lastNumber(doi);
  }

  private static String lastNumber(String doi) {
    int start = doi.length();
    while (start > 0 && Character.isDigit(doi.charAt(start - 1))) {
      start--;
    }
    return Description.isYear(doi.substring(start)) ? "" : bare(doi.substring(start));
  }

  private static String volume(String text) {
    if (isPlainNumber(text)) {
      return bare(text);
    }
    FoldedText words = FoldedText.of(text);
    boolean spelt = words.size() == 1 && !words.isNumber(0);
    return spelt ? firstNumber(TitleWords.digits(words.get(0))) : firstNumber(words);
  }

  private static boolean isPlainNumber(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return text.length() <= MAX_DIGITS;
  }

  private static String firstNumber(String text) {
    return isPlainNumber(text) ? bare(text) : firstNumber(FoldedText.of(text));
  }

  private static String firstNumber(FoldedText words) {
    for (int word = 0; word < words.size(); word++) {
      if (words.isNumber(word)) {
        String number = bare(words.get(word));
        return number.length() > MAX_DIGITS ? "" : number;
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
  static List<String> numbers(FoldedText printed, int from) {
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

  boolean isRange() {
    return hasPage() && !lastPage.isEmpty();
  }

  /** Whether the range is too long for two pieces to share. */
  boolean isLong() {
    return isRange() && Long.parseLong(lastPage) - Long.parseLong(page) > 1;
  }

  /** Whether the page lies inside the range. The next work often starts on its last page. */
  boolean holds(String number) {
    return isRange()
        && Long.parseLong(page) < Long.parseLong(number)
        && Long.parseLong(number) < Long.parseLong(lastPage);
  }

  boolean isLetter() {
    return letter.equals("l");
  }

  /** Journals that number their articles start each on page 1, so that page names nothing. */
  boolean startsAtOne() {
    return page.equals("1") && letter.isEmpty();
  }

  /** Whether the page is the same but for its letter. */
  boolean differsByLetterFrom(Place other) {
    return page.equals(other.page) && !letter.equals(other.letter);
  }
}
