package sanko.normalize;

import java.util.List;
import java.util.Locale;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;
import sanko.text.Chars;

/**
 * Finds DOIs, arXiv ids, PubMed ids and ISBNs. They are known by their form, so the whole string is
 * searched, whatever the parser took them for.
 */
public final class Identifiers {
  private static final Keywords PMID_CUES = new Keywords("pmid pubmed medline");
  private static final Keywords PMCID_CUES = new Keywords("pmc");
  private static final Keywords ISBN_CUES = new Keywords("isbn");

  private final String text;
  private final Reference.Builder reference;

  private Identifiers(String text, Reference.Builder reference) {
    this.text = text;
    this.reference = reference;
  }

  /** The bare DOI in a text such as "https://doi.org/10.5555/abc.", or "". */
  public static String doi(String printed) {
    String text = Text.clean(printed);
    Reference.Builder found = Reference.builder(text);
    read(new LabelledReference(text, List.of(new Segment(Label.DOI, 0, text.length()))), found);
    return found.get(Field.DOI);
  }

  static void read(LabelledReference labelled, Reference.Builder reference) {
    String text = labelled.text();
    Identifiers scanner = new Identifiers(text, reference);
    int at = 0;
    for (Segment segment : labelled.segments()) {
      at = scanner.scan(at, segment.start(), false);
      at =
          switch (segment.label()) {
            case DOI, URL, IDENTIFIER -> scanner.scan(at, segment.end(), true);
            default -> scanner.scan(at, segment.end(), false);
          };
    }
    scanner.scan(at, text.length(), false);
  }

  /** Tries each number that starts in a stretch. Returns where the next stretch should start. */
  private int scan(int start, int end, boolean labelled) {
    int at = start;
    while (at < end) {
      at = Text.isDigit(text.charAt(at)) ? readNumber(at, labelled ? end : at) : at + 1;
    }
    return at;
  }

  private int readNumber(int start, int labelledEnd) {
    int end = Text.digitsEnd(text, start);
    int digits = end - start;
    if (digits == 2 && text.startsWith("10", start) && readDoi(start, labelledEnd)) {
      return Math.max(end, Math.min(labelledEnd, start + reference.get(Field.DOI).length()));
    } else if (digits >= 4 && PMID_CUES.precede(text, start)) {
      reference.offer(Field.PMID, text.substring(start, end));
    } else if (digits >= 4 && PMCID_CUES.precede(text, start)) {
      reference.offer(Field.PMCID, "PMC" + text.substring(start, end));
    } else if (digits == 4 || digits == 7) {
      reference.offer(Field.ARXIV, ArxivIds.at(text, start, end, start < labelledEnd));
    }
    if (!reference.has(Field.ISBN)) {
      boolean cued = ISBN_CUES.precede(text, start);
      if (cued || (start < labelledEnd && text.startsWith("97", start))) {
        boolean kind =
            digits == 2 && (text.startsWith("10", start) || text.startsWith("13", start));
        reference.set(
            Field.ISBN, isbn(kind && Text.charAt(text, end) != '-' ? end + 1 : start, cued));
      }
    }
    return end;
  }

  private boolean readDoi(int start, int labelledEnd) {
    int dot = afterSpace(start + 2);
    int registrant = afterSpace(dot + 1);
    if (reference.has(Field.DOI)
        || Text.charAt(text, dot) != '.'
        || Text.digitsEnd(text, Math.min(registrant, text.length())) < registrant + 4) {
      return false;
    }
    int slash = afterSpace(Text.digitsEnd(text, registrant));
    if (Text.charAt(text, slash) != '/' && Text.charAt(text, slash) != '%') {
      return false;
    }
    String doi = Links.unescape(Links.read(text, start, Math.max(labelledEnd, slash + 3)));
    int glued = doi.indexOf(doi.contains("URLhttp") ? "URLhttp" : "http");
    doi = glued > 0 ? Punctuation.trim(doi.substring(0, glued)) : doi;
    if (Text.charAt(text, start - 1) == '/') {
      doi = withoutPageParts(doi);
    }
    boolean whole = doi.indexOf('/') > 0 && doi.indexOf('/') < doi.length() - 1;
    reference.set(Field.DOI, whole ? doi : "");
    return whole;
  }

  /** Drops what a publisher's address adds after the DOI. */
  private static String withoutPageParts(String link) {
    String doi = link.indexOf('?') > 0 ? link.substring(0, link.indexOf('?')) : link;
    for (String ending :
        List.of("/", "/abstract", "/full", "/pdf", "/epdf", "/meta", ".pdf", ".full")) {
      doi = doi.endsWith(ending) ? doi.substring(0, doi.length() - ending.length()) : doi;
    }
    return doi;
  }

  private int afterSpace(int at) {
    return at < text.length() && text.charAt(at) == ' ' ? at + 1 : at;
  }

  /** An ISBN without hyphens. One that no cue announces must have the right check digit. */
  private String isbn(int start, boolean cued) {
    StringBuilder digits = new StringBuilder();
    int length = 10;
    for (int at = start; at < text.length() && at < start + 30 && digits.length() < length; at++) {
      char c = Chars.fold(text.charAt(at));
      if (Text.isDigit(c) || (c == 'x' && digits.length() == 9)) {
        digits.append(c);
        length = digits.indexOf("978") == 0 || digits.indexOf("979") == 0 ? 13 : 10;
      } else if (c != '-' && c != ' ') {
        break;
      }
    }
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      sum += (digits.charAt(i) - '0') * (i % 2 == 0 ? 1 : 3);
    }
    boolean valid = digits.length() == length && (cued || (length == 13 && sum % 10 == 0));
    return valid ? digits.toString().toUpperCase(Locale.ROOT) : "";
  }

  /** Whether a segment's text is one of the identifiers that the reference has a field for. */
  static boolean isKnown(String printed, Reference.Builder reference) {
    String squeezed = printed.replace(" ", "").replace("-", "");
    for (Field field : List.of(Field.DOI, Field.ARXIV, Field.PMID, Field.PMCID, Field.ISBN)) {
      String value = reference.get(field);
      value = field == Field.ARXIV ? value.substring(value.indexOf('/') + 1) : value;
      value = field == Field.PMCID ? value.replace("PMC", "") : value;
      if (!value.isEmpty() && squeezed.contains(value.replace("-", ""))) {
        return true;
      }
    }
    return false;
  }
}
