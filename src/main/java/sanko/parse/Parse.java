package sanko.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the parser made of one string.
 *
 * @param confidence from 0 to 1: that the string is a reference and its main fields are right
 * @param problem why the string was left unparsed, or null
 */
public record Parse(LabelledReference labelled, double confidence, @Nullable String problem) {

  static Parse unparsed(String text, String problem) {
    return new Parse(new LabelledReference(text, List.of()), 0, problem);
  }
}
