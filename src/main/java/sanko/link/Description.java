package sanko.link;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.link.FoldedText.Span;
import sanko.normalize.Field;
import sanko.normalize.Name;
import sanko.normalize.Pages;
import sanko.normalize.Reference;
import sanko.normalize.ReferenceType;

/** What a reference or a record says of a work, in the form in which the two are compared. */
final class Description {
  /** No real title or venue is longer, and comparing them takes quadratic time. */
  private static final int MAX_FIELD_CHARS = 1000;

  /** A note of a later notice, which runs to the end of its bracket or of the reference. */
  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)\\[?((published )?(erratum|correction) appears|(erratum|comment) in)\\b[^\\]]*");

  /** Few journals' names have more words, and few titles have as few. */
  private static final int VENUE_WORDS = 4;

  private static final Set<String> INSTITUTIONS =
      FoldedText.setOf(
          "thesis dissertation university univ report reports tech memo phd institute");

  /** A reference's whole string; for a record, its title. */
  final FoldedText printed;

  final FoldedText title;

  /** Where the title is in {@link #printed}. */
  final Span titleSpan;

  final People authors;
  final int year;

  /** Empty if the year is unknown. */
  final String yearText;

  final FoldedText venueName;
  final Place place;
  final Identity identity;

  /** The numbers printed after the title. */
  final List<String> numbers;

  /** Whether a reference cites a thesis, a report or a preprint. */
  final boolean unpublished;

  private final String venueText;
  private @Nullable Venue venue;

  Description(Reference reference) {
    printed =
        FoldedText.of(withoutClosingNotice(withoutAside(reference.raw()), reference.firstPage()));
    title = FoldedText.of(withoutAside(clipped(reference.title())));
    titleSpan = printed.find(title.letters(), 0);
    List<Name> names = reference.creators();
    authors = new People(names.size(), names::get);
    year = reference.year();
    yearText = year == 0 ? "" : Integer.toString(year);
    venueText = clipped(reference.container());
    venueName = FoldedText.of(venueText);
    identity = Identity.of(reference);
    place = new Place(reference.volume(), reference.issue(), reference.pages(), identity.doi());
    numbers =
        Place.numbers(
            printed,
            venueName.isEmpty() && place.volume.isEmpty() ? titleSpan.start() : titleSpan.end());
    unpublished =
        reference.type() == ReferenceType.THESIS
            || (venueName.isEmpty()
                && (reference.type() == ReferenceType.REPORT || reference.has(Field.ARXIV)));
  }

  Description(Publication record, People authors) {
    title = FoldedText.of(withoutMarkup(clipped(record.title())));
    printed = title;
    titleSpan = new Span(0, title.size());
    this.authors = authors;
    venueText = withoutMarkup(clipped(record.journal()));
    venueName = FoldedText.of(venueText);
    year = record.year() == null ? yearIn(venueName) : record.year();
    yearText = year == 0 ? "" : Integer.toString(year);
    identity = Identity.of(record);
    String pages = Pages.normalize(clipped(record.pages()));
    place = new Place(clipped(record.volume()), clipped(record.issue()), pages, identity.doi());
    numbers = List.of();
    unpublished = false;
  }

  /** Made on demand, since few comparisons get this far. Threads that race make equal ones. */
  Venue venue() {
    Venue known = venue;
    if (known == null) {
      known = new Venue(venueText, venueName);
      venue = known;
    }
    return known;
  }

  /** In a reference without a title, the parser may take the journal for one. */
  boolean titleMayBeVenue() {
    return venueName.size() <= 2
        && title.content(0, title.size()) + venueName.size() <= 2 * VENUE_WORDS;
  }

  int wordsBeforeTitle() {
    return titleSpan.exists() ? titleSpan.start() : printed.size();
  }

  /** Whether a record's venue could be that of a thesis or a report. */
  boolean isFromInstitution() {
    return venueName.isSyllable(0)
        ? venueName.has("大学") || venueName.has("報告")
        : INSTITUTIONS.stream().anyMatch(venueName::has);
  }

  static String clipped(@Nullable String field) {
    String text = requireNonNullElse(field, "");
    return text.length() > MAX_FIELD_CHARS ? text.substring(0, MAX_FIELD_CHARS) : text;
  }

  private static String withoutAside(String text) {
    boolean noted =
        text.contains(" appears ") || text.contains("rratum in") || text.contains("Comment in");
    return noted ? ASIDE.matcher(text).replaceAll(" ") : text;
  }

  /** Drops "(erratum: 12, 345)" and the like after the pages. */
  private static String withoutClosingNotice(String raw, String page) {
    int end = page.length() < 2 ? -1 : raw.lastIndexOf(page);
    if (end < 0 || raw.length() - end < 20) {
      return raw;
    }
    FoldedText rest = FoldedText.of(raw.substring(end));
    for (int word = 1; word < Math.min(rest.size(), 5); word++) {
      if (TitleWords.isNotice(rest.get(word))) {
        return raw.substring(0, end + page.length());
      }
    }
    return raw;
  }

  /** Catalogues keep the publisher's HTML or TeX in titles. */
  private static String withoutMarkup(String text) {
    boolean marked = text.indexOf('<') >= 0 || text.indexOf('\\') >= 0 || text.contains("&amp;");
    return marked
        ? text.replaceAll(
            "</?[A-Za-z][\\w:]*>|&amp;|\\\\(text[a-z]+|math[a-z]+|emph|it|rm)\\b", " ")
        : text;
  }

  /** Proceedings often carry their year in their name alone. */
  private static int yearIn(FoldedText venue) {
    for (int word = 0; word < venue.size(); word++) {
      if (venue.isNumber(word) && isYear(venue.get(word))) {
        return Integer.parseInt(venue.get(word));
      }
    }
    return 0;
  }

  static boolean isYear(String digits) {
    return digits.length() == 4 && (digits.startsWith("19") || digits.startsWith("20"));
  }
}
