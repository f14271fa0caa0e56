package sanko.link;

import sanko.link.FoldedText.Span;

/** Compares a record's title with a reference's parsed title and its printed string. */
final class TitleComparison {
  /** A verdict, and what the length of the agreeing words adds to its weight. */
  record Verdict(Clue clue, int lengthWeight) {
    static Verdict of(Clue clue) {
      return new Verdict(clue, 0);
    }

    static Verdict of(Clue clue, int content) {
      return new Verdict(clue, Math.min(content, MAX_LENGTH_WEIGHT));
    }
  }

  private static final int MAX_LENGTH_WEIGHT = 11;

  /** Less than this may be a stray piece of another field. */
  private static final int MIN_CONTENT = 4;

  private TitleComparison() {}

  static Verdict compare(Description cited, Description record) {
    FoldedText title = record.title;
    if (title.isEmpty()) {
      return Verdict.of(Clue.UNKNOWN);
    }
    Span parsed = cited.titleSpan;
    Span found = cited.printed.find(title.letters(), parsed.start());
    found = found.exists() ? found : cited.printed.find(title.letters(), 0);
    if (found.exists()) {
      boolean inTitle = found.overlaps(parsed);
      // The record is the book or the proceedings, and the reference may cite one piece of it.
      if (!inTitle
          && cited.venueName.has(title.letters())
          && (parsed.exists() || cited.place.hasPage())) {
        return Verdict.of(parsed.exists() ? Clue.OTHER_TITLE : Clue.UNKNOWN);
      }
      Span around =
          inTitle && !found.equals(parsed) ? withoutOtherFields(cited, record, found) : found;
      if (standsAlone(cited.printed, found, around)
          && (inTitle
              || title.size() > MIN_CONTENT
              || standsAlone(cited.printed, found, Span.NOWHERE))) {
        return TitleWords.isGeneric(title)
            ? Verdict.of(Clue.UNKNOWN)
            : whole(cited.printed, found, around);
      }
    }
    return wordByWord(cited, record);
  }

  /** The parsed title, less the record's authors, year and venue where the parser ran them in. */
  private static Span withoutOtherFields(Description cited, Description record, Span found) {
    FoldedText printed = cited.printed;
    int before = found.start() - (found.start() > 0 && printed.touches(found.start() - 1) ? 2 : 1);
    boolean afterNames =
        Description.isYear(printed.get(before))
            || printed.endsAt("etal", found.start())
            || AuthorComparison.endAt(printed, found.start(), record)
            || (cited.authors.isEmpty()
                && AuthorComparison.compareFirst(cited, record).weight > 0
                && printed.content(0, found.start()) <= 2 * MIN_CONTENT);
    afterNames &= !TitleWords.hasNotice(printed, cited.titleSpan.start(), found.start());
    Span venue = printed.find(record.venueName.letters(), found.end());
    return new Span(
        afterNames ? found.start() : cited.titleSpan.start(),
        venue.exists() ? Math.min(venue.start(), cited.titleSpan.end()) : cited.titleSpan.end());
  }

  /** Whether each end of the words is at punctuation or at that end of the title. */
  private static boolean standsAlone(FoldedText printed, Span found, Span title) {
    return (found.start() == title.start() || printed.pausesBefore(found.start()))
        && (found.end() == title.end() || printed.pausesBefore(found.end()));
  }

  /** The record's whole title is printed; what stands around it may still make it another work. */
  private static Verdict whole(FoldedText printed, Span found, Span parsed) {
    int content = printed.content(found.start(), found.end());
    int from = Math.min(parsed.start(), found.start() - 1);
    int to = Math.max(parsed.end(), found.end() + 1);
    if (TitleWords.hasNotice(printed, from, found.start())
        || TitleWords.hasNotice(printed, found.end(), to)) {
      return Verdict.of(Clue.NOTICE);
    } else if (TitleWords.startsPart(printed, found.end(), parsed.end() > found.end())) {
      return Verdict.of(Clue.OTHER_PART);
    }
    if (printed.content(parsed.start(), found.start()) >= MIN_CONTENT) {
      // What comes first may well be the title of a chapter of the record.
      return Verdict.of(Clue.SIMILAR_TITLE);
    }
    boolean longer = parsed.start() < found.start() || parsed.end() > found.end();
    return Verdict.of(longer ? Clue.MAIN_TITLE : Clue.SAME_TITLE, content);
  }

  private static Verdict wordByWord(Description cited, Description record) {
    FoldedText title = record.title;
    FoldedText parsed = cited.title;
    int near = Math.max(0, cited.titleSpan.start() - 1);
    MissingWords dropped = new MissingWords(title, cited.printed, near);
    MissingWords added = new MissingWords(parsed, title, 0);
    boolean reordered = dropped.isEmpty() && added.isEmpty() && isReordered(title, parsed);
    int whole = title.content(0, title.size());
    int printed = parsed.content(0, parsed.size());
    if (2 * dropped.content() < whole + 8) {
      dropped.strikeRespellings(added);
    }
    if (dropped.isEmpty()) {
      added.strikeClosing(record.venueName);
    }
    int lost = dropped.content();
    int gained = added.content();
    int shared = whole - lost;
    if (printed < MIN_CONTENT && (printed == 0 || gained > 0)) {
      // Without a parsed title, only a long one that is nearly all printed counts.
      boolean nearlyAll = shared >= 10 && 6 * lost <= whole;
      return Verdict.of(nearlyAll ? Clue.SIMILAR_TITLE : Clue.UNKNOWN);
    } else if (2 * lost > whole
        && (title.isInOtherScriptThan(parsed) || Venue.isTakenForTitle(cited, record))) {
      return Verdict.of(Clue.UNKNOWN);
    } else if (2 * lost > whole && 2 * gained > printed) {
      return Verdict.of(cited.titleMayBeVenue() ? Clue.OTHER_SHORT_TITLE : Clue.OTHER_TITLE);
    } else if (dropped.any(TitleWords::isNotice) != added.any(TitleWords::isNotice)) {
      return Verdict.of(Clue.NOTICE);
    }
    Span head = title.find(parsed.letters(), 0);
    if (head.exists()
        && lost > 0
        && (title.content(0, head.start()) < MIN_CONTENT || followsOriginal(title, head))
        && title.pausesBefore(head.start())
        && title.pausesBefore(head.end())) {
      return TitleWords.startsPart(title, head.end(), true)
              || (Description.isYear(title.get(head.end()))
                  && !cited.printed.has(title.get(head.end())))
          ? Verdict.of(Clue.OTHER_PART)
          : Verdict.of(Clue.MAIN_TITLE, printed);
    } else if (dropped.any(TitleWords::isNumeral) || added.any(TitleWords::isNumeral)) {
      return Verdict.of(Clue.OTHER_PART);
    }

    boolean replaced =
        (lost > 0 && gained > 0)
            || (lost + gained > 0 && differInOnePlace(title.letters(), parsed.letters()));
    if (reordered || replaced || 6 * (lost + gained) > shared) {
      return Verdict.of(Clue.SIMILAR_TITLE);
    }
    return Verdict.of(lost + gained == 0 ? Clue.RESPELT_TITLE : Clue.SHORTENED_TITLE, shared);
  }

  /** Japanese records often give the title's translation after it. */
  private static boolean followsOriginal(FoldedText title, Span translation) {
    return title.isSyllable(0) && !title.isSyllable(translation.start());
  }

  /** Finds a replaced word even where it also occurs elsewhere in the title. */
  private static boolean differInOnePlace(String a, String b) {
    int common = Spelling.commonEnds(a, b);
    return Math.min(a.length(), b.length()) - common > 0
        && Math.max(a.length(), b.length()) - common <= 12;
  }

  /** "English to German" is not "German to English". */
  private static boolean isReordered(FoldedText a, FoldedText b) {
    return a.letters().length() == b.letters().length() && !a.letters().equals(b.letters());
  }
}
