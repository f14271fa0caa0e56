package sanko.normalize;

import org.jspecify.annotations.Nullable;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;

/** Derives a reference's type from its labels and words. */
final class Types {
  private static final Keywords THESIS =
      new Keywords(
          "thesis theses dissertation diss phd doctoral dphil masters master msc habilitation"
              + " habilitationsschrift diplomarbeit masterarbeit bachelorarbeit magisterarbeit"
              + " doktorarbeit these memoire tesis tese tesi dissertacao proefschrift дис дисс"
              + " диссертация автореф");
  private static final Keywords REPORT =
      new Keywords(
          "report reports rep rept tr techreport memo memorandum working discussion whitepaper"
              + " rfc bericht forschungsbericht arbeitspapier rapport informe relatorio rapporto");
  private static final Keywords CONFERENCE =
      new Keywords(
          "proceedings proc procs conference conf symposium symp workshop workshops congress"
              + " meeting colloquium convention tagung konferenz kongress actes colloque congres"
              + " conferencia congreso congresso actas anais simposio atti convegno конференции"
              + " ieee acm usenix siggraph sigir sigmod aaai ijcai icml iclr nips neurips cvpr iccv"
              + " eccv acl emnlp naacl coling icassp interspeech");
  private static final Keywords MEETING = new Keywords("conference conf symposium symp workshop");
  private static final Keywords LEARNED = new Keywords("academy acad society soc");
  private static final Keywords SERIAL = new Keywords("journal j series ser");
  private static final Keywords PREPRINT =
      new Keywords("arxiv corr biorxiv medrxiv chemrxiv psyarxiv ssrn preprint preprints");

  private Types() {}

  static ReferenceType of(LabelledReference labelled, Reference.Builder reference) {
    String container = reference.get(Field.CONTAINER);
    if (labelled.has(Label.JOURNAL) && !container.isEmpty()) {
      if (isPreprintServer(container)) {
        return ReferenceType.OTHER;
      }
      boolean meeting = MEETING.occurIn(container) && !SERIAL.occurIn(container);
      return meeting ? ReferenceType.CONFERENCE_PAPER : ReferenceType.JOURNAL_ARTICLE;
    } else if (reference.has(Field.VOLUME)
        && LEARNED.occurIn(container)
        && !MEETING.occurIn(container)
        && container.startsWith("Proc")) {
      return ReferenceType.JOURNAL_ARTICLE;
    } else if (labelled.has(Label.CONFERENCE) || isConference(container)) {
      return ReferenceType.CONFERENCE_PAPER;
    }
    String cues = cues(labelled);
    ReferenceType coded = coded(labelled.text());
    if (coded != null) {
      return coded;
    } else if (THESIS.occurIn(cues)
        || Text.containsAny(cues, "学位", "學位", "修士", "博士", "卒業論文", "硕士", "학위")) {
      return ReferenceType.THESIS;
    } else if (!container.isEmpty()) {
      return ReferenceType.CHAPTER;
    } else if (REPORT.occurIn(cues) || Text.containsAny(cues, "報告", "报告", "白書")) {
      return ReferenceType.REPORT;
    }
    return byFields(reference);
  }

  private static ReferenceType byFields(Reference.Builder reference) {
    if (reference.has(Field.PUBLISHER) || reference.has(Field.ISBN)) {
      return ReferenceType.BOOK;
    } else if (reference.has(Field.ARXIV) || reference.has(Field.DOI)) {
      return ReferenceType.OTHER;
    } else if (reference.has(Field.INSTITUTION)) {
      return ReferenceType.REPORT;
    } else if (reference.has(Field.TITLE)
        && (reference.has(Field.LOCATION) || reference.has(Field.SERIES))) {
      return ReferenceType.BOOK;
    }
    return reference.has(Field.URL) ? ReferenceType.WEB_PAGE : ReferenceType.OTHER;
  }

  static boolean isConference(String container) {
    return CONFERENCE.occurIn(container)
        || Text.containsAny(container, "大会", "講演", "予稿", "シンポジウム", "研究会", "会議", "会议", "학술대회");
  }

  static boolean isPreprintServer(String container) {
    int end = Text.wordEnd(container, 0);
    String first = container.substring(0, end);
    // "Corr. Sci." is a journal of corrosion.
    return PREPRINT.contains(first) && !first.equals("Corr");
  }

  /** The text that may name the type: all but names, titles, links and the publisher. */
  private static String cues(LabelledReference labelled) {
    StringBuilder cues = new StringBuilder();
    int from = 0;
    for (Segment segment : labelled.segments()) {
      switch (segment.label()) {
        case AUTHOR, EDITOR, TRANSLATOR, TITLE, BOOKTITLE, URL, DOI, PUBLISHER -> {
          cues.append(labelled.text(), from, segment.start()).append(' ');
          from = segment.end();
        }
        default -> {}
      }
    }
    return cues.append(labelled.text(), from, labelled.text().length()).toString();
  }

  private static @Nullable ReferenceType coded(String text) {
    for (int at = text.indexOf('[', 1); at > 0; at = text.indexOf('[', at + 1)) {
      ReferenceType type = ofCode(text, at);
      if (type != null) {
        return type;
      }
    }
    return null;
  }

  /** The type that a code of GB/T 7714, such as "[J]" or "[EB/OL]", names at its bracket. */
  static @Nullable ReferenceType ofCode(String text, int bracket) {
    int end = Text.wordEnd(text, bracket + 1);
    if (Text.charAt(text, end) != ']' && !text.startsWith("/OL]", end)) {
      return null;
    }
    return switch (text.substring(bracket + 1, end)) {
      case "J" -> ReferenceType.JOURNAL_ARTICLE;
      case "C" -> ReferenceType.CONFERENCE_PAPER;
      case "M" -> text.startsWith("]//", end) ? ReferenceType.CHAPTER : ReferenceType.BOOK;
      case "D" -> ReferenceType.THESIS;
      case "R" -> ReferenceType.REPORT;
      case "EB" -> ReferenceType.WEB_PAGE;
      case "N", "P", "S", "Z", "DB" -> ReferenceType.OTHER;
      default -> null;
    };
  }
}
