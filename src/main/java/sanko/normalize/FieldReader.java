package sanko.normalize;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;

/** Hands each segment of one reference to the cleaner of its kind, and settles repeated labels. */
final class FieldReader {
  /** Neighbours with one of these labels and only punctuation between them are one value. */
  private static final Set<Label> JOINED =
      EnumSet.of(
          Label.AUTHOR,
          Label.EDITOR,
          Label.TITLE,
          Label.BOOKTITLE,
          Label.DOI,
          Label.URL,
          Label.DATE,
          Label.LOCATION,
          Label.INSTITUTION);

  private static final Keywords EXTENT = new Keywords("p pp pages s seiten с pags");

  private final LabelledReference labelled;
  private final String text;
  private final Reference.Builder reference;
  private final Map<Role, List<Name>> names = new EnumMap<>(Role.class);
  private final List<String> notes = new ArrayList<>();
  private final DateReader dates = new DateReader(this::note);

  FieldReader(LabelledReference printed) {
    labelled = joined(printed);
    text = labelled.text();
    reference = Reference.builder(text);
  }

  Reference.Builder read() {
    Identifiers.read(labelled, reference);
    int previousEnd = 0;
    for (Segment segment : labelled.segments()) {
      readSegment(segment, previousEnd);
      previousEnd = segment.end();
    }
    names.forEach(reference::names);
    reference.set(Field.NOTE, String.join("; ", notes));
    settleContainer();
    if (reference.get(Field.PUBLISHER).equals(reference.get(Field.INSTITUTION))) {
      reference.set(Field.PUBLISHER, "");
    }
    ReferenceType type = Types.of(labelled, reference);
    return reference.type(type).issued(dates.issued(type, reference.get(Field.CONTAINER)));
  }

  private void readSegment(Segment segment, int previousEnd) {
    String printed = labelled.text(segment);
    switch (segment.label()) {
      case AUTHOR -> addNames(Role.AUTHOR, printed);
      case EDITOR -> addNames(Role.EDITOR, printed);
      case TRANSLATOR -> addNames(Role.TRANSLATOR, printed);
      case TITLE -> offerOrNote(Field.TITLE, Titles.title(widened(segment)));
      case JOURNAL, BOOKTITLE -> offerOrNote(Field.CONTAINER, container(segment));
      case CONFERENCE -> offerOrNote(Field.EVENT, container(segment));
      case SERIES -> offerOrNote(Field.SERIES, container(segment));
      case VOLUME -> Volumes.read(widened(segment), Field.VOLUME, reference);
      case ISSUE -> Volumes.read(printed, Field.ISSUE, reference);
      case PAGES -> readPages(segment, previousEnd);
      case PUBLISHER -> offerOrNote(Field.PUBLISHER, Titles.plain(widened(segment)));
      case LOCATION -> reference.offer(Field.LOCATION, Titles.plain(widened(segment)));
      case INSTITUTION -> offerOrNote(Field.INSTITUTION, Titles.plain(widened(segment)));
      case DATE -> dates.add(printed, text.substring(previousEnd, segment.start()));
      case URL -> reference.offer(Field.URL, Links.url(text, segment.start(), segment.end()));
      case DOI, IDENTIFIER -> {
        if (isArticleNumber(segment)) {
          reference.offer(Field.PAGES, Pages.normalize(printed));
        } else if (!Identifiers.isKnown(printed, reference)) {
          offerOrNote(Field.IDENTIFIER, Punctuation.trim(Text.clean(widened(segment))));
        }
      }
      case NOTE -> {
        if (isArticleNumber(segment)) {
          reference.offer(Field.PAGES, Pages.normalize(printed));
        } else {
          note(Titles.plain(widened(segment)));
        }
      }
      case MARKER -> reference.offer(Field.MARKER, Punctuation.trim(Text.clean(printed)));
    }
  }

  /** "Art. no. 4417" stands in place of pages, whatever the parser took it for. */
  private boolean isArticleNumber(Segment segment) {
    int number = segment.end();
    while (number > segment.start() && Text.charAt(text, number - 1) != ' ') {
      number--;
    }
    return !labelled.has(Label.PAGES)
        && labelled.has(Label.JOURNAL)
        && Pages.isArticleNumberAt(text, number);
  }

  private String widened(Segment segment) {
    return Punctuation.widen(text, segment.start(), segment.end());
  }

  private String container(Segment segment) {
    return Titles.container(widened(segment), Text.charAt(text, segment.end()) == '.');
  }

  private void addNames(Role role, String printed) {
    names.computeIfAbsent(role, unused -> new ArrayList<>()).addAll(Names.parse(printed, text));
  }

  private void offerOrNote(Field field, String value) {
    if (!reference.has(field)) {
      reference.set(field, value);
    } else if (!value.equals(reference.get(field))) {
      note(value);
    }
  }

  private void note(String note) {
    if (!note.isEmpty()) {
      notes.add(note);
    }
  }

  /** A book's "216 pp." is its extent, not a page. */
  private void readPages(Segment segment, int previousEnd) {
    String pages = Pages.normalize(labelled.text(segment));
    int number = text.indexOf(pages, segment.start());
    int unit =
        number + pages.length() + (Text.charAt(text, number + pages.length()) == ' ' ? 1 : 0);
    boolean extent =
        Text.isNumber(pages)
            && number >= previousEnd
            && !labelled.has(Label.JOURNAL)
            && EXTENT.contains(
                text.substring(
                    Math.min(unit, text.length()),
                    Text.wordEnd(text, Math.min(unit, text.length()))))
            && !EXTENT.precede(text, number);
    if (extent) {
      note(pages + " pp.");
    } else {
      reference.offer(Field.PAGES, pages);
    }
  }

  private void settleContainer() {
    String container = reference.get(Field.CONTAINER);
    if (container.isEmpty()) {
      reference.set(Field.CONTAINER, reference.get(Field.EVENT)).set(Field.EVENT, "");
    } else if (labelled.has(Label.JOURNAL)) {
      Volumes.moveSection(reference);
    }
    if (container.regionMatches(true, 0, "arxiv", 0, 5)) {
      reference.set(Field.CONTAINER, "arXiv");
    }
    for (Field number : List.of(Field.VOLUME, Field.PAGES)) {
      if (reference.has(Field.ARXIV)
          && reference.get(number).contains(reference.get(Field.ARXIV))) {
        reference.set(number, "");
      }
    }
  }

  private static LabelledReference joined(LabelledReference printed) {
    List<Segment> segments = new ArrayList<>(printed.segments().size());
    for (Segment next : printed.segments()) {
      Segment last = segments.isEmpty() ? null : segments.get(segments.size() - 1);
      if (last != null
          && last.label() == next.label()
          && JOINED.contains(next.label())
          && !Text.hasLetterOrDigit(
              printed.text(), /* start= */ last.end(), /* end= */ next.start())) {
        segments.set(segments.size() - 1, new Segment(next.label(), last.start(), next.end()));
      } else {
        segments.add(next);
      }
    }
    return new LabelledReference(printed.text(), segments);
  }
}
