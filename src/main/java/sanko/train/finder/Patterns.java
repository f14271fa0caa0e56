package sanko.train.finder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sanko.text.Resources;

/** The ways that one language prints each part of a paper: lines of "part = choice|choice". */
final class Patterns {
  static final Patterns ENGLISH = new Patterns("english");
  static final Patterns GERMAN = new Patterns("english", "german");
  static final Patterns JAPANESE = new Patterns("english", "japanese");

  static final Patterns MIXED = new Patterns("english", "mixed");

  private final Map<String, String> choices = new HashMap<>();

  /** A later file replaces the parts that it names. */
  private Patterns(String... files) {
    for (String file : files) {
      for (List<String> row : Resources.rows("train/finder/" + file + ".txt", " = ")) {
        choices.put(row.get(0), row.get(1).replace('␣', ' ').replace('¶', '\n'));
      }
    }
  }

  String get(String part) {
    return Objects.requireNonNull(choices.get(part), part);
  }
}
