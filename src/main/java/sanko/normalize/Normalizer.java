package sanko.normalize;

import java.util.ArrayList;
import java.util.List;
import sanko.parse.Parse;

/** Makes a {@link Reference} of a parse. Thread-safe. */
public final class Normalizer {
  private Normalizer() {}

  /** Normalises a reference that stands alone. */
  public static Reference normalize(Parse parse) {
    return new FieldReader(parse.labelled())
        .read()
        .confidence(Math.round(parse.confidence() * 1e4) / 1e4)
        .problem(parse.problem())
        .build();
  }

  /**
   * Normalises the references of one list, in order. A dash for repeated authors, "ibid." and their
   * like take their values from the references before.
   */
  public static List<Reference> normalizeList(List<Parse> parses) {
    Repeats repeats = new Repeats();
    List<Reference> references = new ArrayList<>(parses.size());
    for (Parse parse : parses) {
      references.add(repeats.resolve(normalize(parse)));
    }
    return references;
  }
}
