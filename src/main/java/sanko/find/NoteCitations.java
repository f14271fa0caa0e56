package sanko.find;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.parse.ReferenceParser;

/** Picks the full citations out of a note's prose. The parser judges what is one. */
final class NoteCitations {
  /** Words that lead up to a citation. */
  private static final String SIGNAL =
      "see|cf|compare|e\\.\\s?g|for (?:example|instance)|(?:quoted|cited) (?:in|by|from)|vgl|siehe|sowie"
          + "|(?:hier)?zu[mr]? folgende[mn]|hierzu|dazu|z\\.\\s?b|zit(?:\\.|iert) nach|nach:|abgedruckt in|voir|véase|см";

  private static final String FILLER =
      "also|generally|especially|and|auch|etwa|aber|nur|u\\.\\s?a|v\\.\\s?a|insbesondere|ausführlich|ferner"
          + "|zuletzt|grundlegend|bspw|beispielsweise|und|aussi|notamment|también";

  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?iu)(?<![\\p{L}])(?:%s)[.,:]* (?:(?:%s|%s)[.,:]* ){0,5}|^(?:(?:%s)[.,:]* ){1,5}"
              .formatted(SIGNAL, SIGNAL, FILLER, FILLER));
  private static final Pattern YEAR =
      Pattern.compile("(?<![\\d/])(?:1[5-9]|20)\\d\\d(?!\\d)|/(?:19|20)\\d\\d\\b|.年");
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[\\p{Ll}\\d)]{3}[.:]) (?=\\p{Lu})|(?<=。)");
  private static final Pattern REFERRAL = Pattern.compile("(?:など|等)?(?:を|も)?参照.*$");
  private static final int LONGEST = 600;
  private static final int MOST_STARTS = 4;
  private static final double LEAST_CONFIDENCE = 0.05;

  private final ReferenceParser parser;

  NoteCitations(ReferenceParser parser) {
    this.parser = parser;
  }

  List<String> in(String note) {
    List<String> citations = new ArrayList<>();
    for (String clause : clauses(note)) {
      Matcher year = YEAR.matcher(clause);
      if (year.find()) {
        String citation = best(withoutComment(clause, year.end()), year.start());
        if (!citation.isEmpty()) {
          citations.add(citation);
        }
      }
    }
    return citations;
  }

  /** Cuts at lead-ins, and at semicolons that follow a year: others part authors. */
  private static List<String> clauses(String note) {
    List<String> clauses = new ArrayList<>();
    for (String passage : LEAD_IN.split(note, -1)) {
      int start = 0;
      for (int end = 0; end <= passage.length(); end++) {
        if (end == passage.length()
            || (";；".indexOf(passage.charAt(end)) >= 0
                && YEAR.matcher(passage).region(start, end).find())) {
          clauses.add(LEAD_IN.matcher(passage.substring(start, end).strip()).replaceFirst(""));
          start = Math.min(end + 1, passage.length());
        }
      }
    }
    return clauses;
  }

  /** Drops the sentences of prose that follow the citation. */
  private static String withoutComment(String clause, int afterYear) {
    Matcher sentence =
        SENTENCE_END.matcher(clause).useTransparentBounds(true).region(afterYear, clause.length());
    while (sentence.find()) {
      if (proseWords(clause.substring(sentence.end()), 60) > 0) {
        return clause.substring(0, sentence.start());
      }
    }
    return REFERRAL.matcher(clause).replaceFirst("");
  }

  /** The longest end of the clause that starts at a sentence and parses as a work, or "". */
  private String best(String clause, int year) {
    int[] starts =
        IntStream.concat(
                IntStream.of(0), SENTENCE_END.matcher(clause).results().mapToInt(end -> end.end()))
            .filter(start -> start < year && clause.length() - start < LONGEST)
            .limit(MOST_STARTS)
            .toArray();
    for (int start : starts) {
      String citation = clause.substring(start).strip();
      if (proseWords(citation, 25) == 0
          && proseWords(citation, LONGEST) < 3
          && isWork(parser.parse(citation))) {
        return citation;
      }
    }
    return "";
  }

  /** "Hale 2011: 44" points into a list, and is no reference itself. */
  private static boolean isWork(Parse parse) {
    LabelledReference fields = parse.labelled();
    boolean titled = fields.has(Label.TITLE) || fields.has(Label.BOOKTITLE);
    boolean placed =
        fields.has(Label.JOURNAL)
            || fields.has(Label.BOOKTITLE)
            || fields.has(Label.CONFERENCE)
            || fields.has(Label.PUBLISHER)
            || fields.has(Label.LOCATION)
            || fields.has(Label.INSTITUTION)
            || fields.has(Label.URL)
            || fields.has(Label.DOI);
    return parse.confidence() >= LEAST_CONFIDENCE
        && (fields.has(Label.AUTHOR)
            || fields.has(Label.EDITOR)
            || (titled && fields.has(Label.JOURNAL)))
        && fields.has(Label.DATE)
        && placed
        && (titled || fields.has(Label.VOLUME));
  }

  /** Counts those that start within some characters. With a capital, one may be a title's. */
  private static long proseWords(String text, int within) {
    Lines lines = new Lines(text.substring(0, Math.min(text.length(), LONGEST)));
    Symbols symbols = new Symbols(lines, IntStream.range(0, lines.count()).toArray());
    return IntStream.range(0, symbols.count())
        .filter(i -> symbols.get(i) == Symbol.PROSE && symbols.offset(i) < within)
        .filter(i -> i == 0 || Character.isLowerCase(text.charAt(symbols.offset(i))))
        .count();
  }
}
