package sanko.train.synthetic;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.format.SegmentsJson;
import sanko.parse.Label;
import sanko.parse.LabelledReference;

/** Does to a reference what extraction from a PDF does. */
public final class Damage {
  private static final Pattern WITHIN_WORD = Pattern.compile("(?<=\\p{L}{2}\\p{Ll})(?=\\p{Ll}{3})");
  private static final Pattern WITHIN_JAPANESE =
      Pattern.compile(
          "(?<=[\\p{IsHan}\\p{IsKatakana}])(?=[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}])");
  private static final Pattern SPACE_AFTER_MARK = Pattern.compile("(?<=[.,;:)]) ");
  private static final Pattern BEFORE_MARK = Pattern.compile("(?=[.,;:)-])");
  private static final Pattern SPACE = Pattern.compile(" ");
  private static final Pattern STOP_OR_COMMA = Pattern.compile("[.,](?= )");

  private final Random random;

  public Damage(Random random) {
    this.random = random;
  }

  /** A copy with one kind of damage. */
  public LabelledReference to(LabelledReference reference) {
    UnaryOperator<String> harm =
        switch (random.nextInt(11)) {
          case 0, 1 -> text -> sometimes(WITHIN_WORD, "-", 20, text);
          case 2, 9 ->
              text -> sometimes(WITHIN_JAPANESE, " ", 25, sometimes(WITHIN_WORD, "- ", 25, text));
          case 3 -> text -> sometimes(SPACE_AFTER_MARK, "", 2, text);
          case 4 -> text -> sometimes(BEFORE_MARK, " ", 3, text);
          case 5, 6 -> text -> sometimes(BEFORE_MARK, " ", 3, sometimes(SPACE, "", 4, text));
          case 7 -> text -> text.toUpperCase(Locale.ROOT);
          case 8 -> text -> sometimes(STOP_OR_COMMA, "", 3, text);
          default ->
              text ->
                  text.replace("fi", "ﬁ").replace("fl", "ﬂ").replace("ü", "¨u").replace("é", "´e");
        };
    LabelledReference.Builder damaged = new LabelledReference.Builder();
    for (List<@Nullable String> pair : SegmentsJson.pairs(reference)) {
      String label = pair.get(0);
      String text = String.valueOf(pair.get(1));
      String harmed = harm.apply(text);
      // Two fields must not run together into one word.
      damaged.add(label == null ? null : Label.of(label), harmed.isEmpty() ? text : harmed);
    }
    return damaged.build();
  }

  private String sometimes(Pattern place, String replacement, int oneIn, String text) {
    return place
        .matcher(text)
        .replaceAll(found -> random.nextInt(oneIn) == 0 ? replacement : found.group());
  }
}
