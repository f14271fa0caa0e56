package sanko.normalize;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/** Reads volumes and issues, which may share a segment: "12(3)", "31.2", "vol. 4, no. 2". */
final class Volumes {
  private static final Keywords VOLUME_CUES =
      new Keywords(
          "v vol vols volume volumes volumen band bd bde jg jahrgang jahrg t tome tomo т том ano anno");
  private static final Keywords ISSUE_CUES =
      new Keywords("n no nos nº nr num numero number issue issues iss h heft fasc вып");

  private Volumes() {}

  /**
   * Gives the reference the values that it still lacks. The field is what the parser took it for.
   */
  static void read(String printed, Field field, Reference.Builder reference) {
    if (Text.isNumber(printed)) {
      reference.offer(field, printed);
      return;
    }
    String text = Punctuation.trim(Numerals.clean(printed));
    if (!readCued(text, field, reference)) {
      readBare(text, field, reference);
    }
  }

  /** Reads numbers that words or counters name. False when there are none. */
  private static boolean readCued(String text, Field field, Reference.Builder reference) {
    Matcher part = Patterns.PART.matcher(text);
    Field next = null;
    int start = 0;
    boolean cued = false;
    while (part.find()) {
      Field named = named(part.group());
      if (named == null || (part.group().equals("V") && Text.charAt(text, part.end()) != '.')) {
        continue;
      }
      String before = value(text.substring(start, part.start()));
      // Counters, and the German "16. Jg.", follow their number.
      boolean follows =
          Text.last(part.group()) > '\u2E80' || part.group().regionMatches(true, 0, "j", 0, 1);
      if (follows && !before.isEmpty() && next == null) {
        reference.offer(named, before);
      } else {
        readBare(before, next == null ? field : next, reference);
        next = named;
      }
      start = part.end();
      cued = true;
    }
    if (cued) {
      readBare(value(text.substring(start)), next == null ? Field.ISSUE : next, reference);
    }
    return cued;
  }

  private static @Nullable Field named(String cue) {
    if (VOLUME_CUES.contains(cue) || "巻卷권".contains(cue)) {
      return Field.VOLUME;
    }
    return ISSUE_CUES.contains(cue) || "号號期輯集호№#".contains(cue) ? Field.ISSUE : null;
  }

  private static String value(String text) {
    return Punctuation.trim(text.replace("第", "").replace("제", "").replace("°", ""));
  }

  private static void readBare(String text, Field field, Reference.Builder reference) {
    String rest = text;
    Matcher year = Patterns.YEAR_FIRST.matcher(rest);
    if (year.lookingAt()) {
      rest = rest.substring(year.end());
    }
    Matcher both = Patterns.VOLUME_ISSUE_PAGES.matcher(rest);
    if (field == Field.VOLUME && both.matches()) {
      String issue =
          both.group("inBrackets") != null ? both.group("inBrackets") : both.group("issue");
      reference.offer(Field.VOLUME, tidy(both.group("volume")));
      reference.offer(Field.ISSUE, issue == null ? "" : tidy(Punctuation.trim(issue)));
      reference.offer(
          Field.PAGES, both.group("pages") == null ? "" : Pages.normalize(both.group("pages")));
    } else if (Text.hasLetterOrDigit(rest, 0, rest.length())) {
      reference.offer(field, tidy(rest));
    }
  }

  private static String tidy(String number) {
    return number.replace(" -", "-").replace("- ", "-");
  }

  /** Moves a section letter from the volume to the journal: "Phys. Rev." "D51" or "51D". */
  static void moveSection(Reference.Builder reference) {
    String volume = reference.get(Field.VOLUME);
    String journal = reference.get(Field.CONTAINER);
    if (volume.length() < 2 || journal.isEmpty() || Chars.isUnspaced(journal.charAt(0))) {
      return;
    }
    boolean leads = !Text.isDigit(volume.charAt(0));
    char section = leads ? volume.charAt(0) : Text.last(volume);
    String number =
        (leads ? volume.substring(1) : volume.substring(0, volume.length() - 1)).strip();
    if (section < 'A' || section > 'G' || !Text.isNumber(number)) {
      return;
    }
    boolean named =
        Text.last(journal) == section
            && Text.wordStart(journal, journal.length()) == journal.length() - 1;
    reference
        .set(Field.VOLUME, number)
        .set(Field.CONTAINER, named ? journal : journal + ' ' + section);
  }

  /** Most volumes and issues are bare numbers and never need these. */
  private static final class Patterns {
    static final Pattern PART = Pattern.compile("[巻卷号號期輯集권호№#]|[\\p{IsLatin}\\p{IsCyrillic}]++");
    static final Pattern YEAR_FIRST = Pattern.compile("\\d{4} ?; ?");
    static final Pattern VOLUME_ISSUE_PAGES =
        Pattern.compile(
            "(?<volume>(?:[A-Z]?\\d++(?:[-/]\\d++)?+(?:-?[A-Z]\\b)?+|[IVXLC]++\\b)?+)"
                + "(?:[ ,]*+\\((?<inBrackets>[^()]*+)\\)?+"
                + "|(?:[.,:] ?+| )(?<issue>\\d{1,2}+(?:[-/]\\d{1,2}+)?+(?!\\d)|(?i:suppl|pt|part)[^:]*+))?"
                + "(?: ?+[:,] ?+(?<pages>\\p{Alpha}?\\d[^:]*+))?");
  }
}
