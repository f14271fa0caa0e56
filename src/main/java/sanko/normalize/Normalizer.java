package sanko.normalize;

import java.util.List;
import sanko.parse.Parse;
import sanko.parse.Segment;

/** Makes a {@link Reference} of a parse. Thread-safe. */
public final class Normalizer {
  private Normalizer() {}

  public static Reference normalize(Parse parse) {
    Reference.Builder reference =
        Reference.builder(parse.labelled().text())
            .confidence(parse.confidence())
            .problem(parse.problem());
    for (Segment segment : parse.labelled().segments()) {
      String text = parse.labelled().text(segment);
      switch (segment.label()) {
        case TITLE -> reference.offer(Field.TITLE, text);
        case JOURNAL, BOOKTITLE, CONFERENCE -> reference.offer(Field.CONTAINER, text);
        case VOLUME -> reference.offer(Field.VOLUME, text);
        case PAGES -> reference.offer(Field.PAGES, text);
        default -> {}
      }
    }
    return reference.build();
  }

  /** Normalises the references of one list, in order. */
  public static List<Reference> normalizeList(List<Parse> parses) {
    return parses.stream().map(Normalizer::normalize).toList();
  }
}
