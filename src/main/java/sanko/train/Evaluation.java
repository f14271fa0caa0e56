package sanko.train;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sanko.lexicon.Lexicon;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.parse.Segment;
import sanko.parse.Segmenter;
import sanko.parse.Tags;
import sanko.text.Tokens;

/**
 * Compares parses with the truth. Punctuation and cues such as "pp." do not count, since corpora
 * disagree on them, and a conference counts as a booktitle.
 */
public final class Evaluation {
  private static final Set<Label> MAIN_FIELDS =
      EnumSet.of(
          Label.AUTHOR,
          Label.TITLE,
          Label.JOURNAL,
          Label.BOOKTITLE,
          Label.VOLUME,
          Label.PAGES,
          Label.DATE);

  /** How many answers were right, given and wanted. */
  public record Counts(int right, int given, int wanted) {
    static final Counts ZERO = new Counts(0, 0, 0);

    static Counts of(@Nullable Object wanted, @Nullable Object given) {
      return new Counts(
          wanted != null && wanted.equals(given) ? 1 : 0,
          given == null ? 0 : 1,
          wanted == null ? 0 : 1);
    }

    Counts plus(Counts other) {
      return new Counts(right + other.right, given + other.given, wanted + other.wanted);
    }

    public double precision() {
      return (double) right / Math.max(1, given);
    }

    public double recall() {
      return (double) right / Math.max(1, wanted);
    }

    public double f1() {
      return 2.0 * right / Math.max(1, given + wanted);
    }
  }

  private final Map<Label, Counts> fields = new EnumMap<>(Label.class);
  private Counts words = Counts.ZERO;
  private int references;
  private int allRight;
  private int mainRight;

  /** Parses the references and counts the results in. */
  public Evaluation add(ReferenceParser parser, List<LabelledReference> truths) {
    truths.forEach(truth -> add(truth, parser.parse(truth.text()).labelled()));
    return this;
  }

  /** Counts in one labelling of the truth's text, and returns whether every field is right. */
  public boolean add(LabelledReference truth, LabelledReference guess) {
    Tokens tokens = new Tokens(truth.text());
    int[] wantedTags = Tags.of(Conventions.reconcile(truth), tokens);
    int[] givenTags = Tags.of(Conventions.reconcile(guess), tokens);
    for (int token = 0; token < tokens.count(); token++) {
      if (token == 0
          || truth
              .text()
              .substring(tokens.gapStart(token), tokens.gapEnd(token))
              .chars()
              .anyMatch(Evaluation::isSpace)) {
        words = words.plus(Counts.of(Tags.label(wantedTags[token]), Tags.label(givenTags[token])));
      }
    }
    Map<Label, String> wanted = values(tokens, wantedTags);
    Map<Label, String> given = values(tokens, givenTags);
    for (Label label : Label.values()) {
      if (wanted.containsKey(label) || given.containsKey(label)) {
        fields.merge(label, Counts.of(wanted.get(label), given.get(label)), Counts::plus);
      }
    }
    references++;
    allRight += wanted.equals(given) ? 1 : 0;
    mainRight +=
        MAIN_FIELDS.stream().allMatch(label -> Objects.equals(wanted.get(label), given.get(label)))
            ? 1
            : 0;
    return wanted.equals(given);
  }

  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static Map<Label, String> values(Tokens tokens, int[] tags) {
    Map<Label, String> values = new EnumMap<>(Label.class);
    LabelledReference cut = Segmenter.cut(tokens, token -> tags[token], Lexicon.EMPTY);
    for (Segment segment : cut.segments()) {
      values.merge(
          segment.label(), cut.text(segment).replaceAll("[^\\p{L}\\p{N}]", ""), String::concat);
    }
    return values;
  }

  public int references() {
    return references;
  }

  /** The share of references with every field right. */
  public double accuracy() {
    return (double) allRight / Math.max(1, references);
  }

  /** The share with the author, title, container, volume, pages and date right. */
  public double mainAccuracy() {
    return (double) mainRight / Math.max(1, references);
  }

  /** Whole values, for each label that occurred. */
  public Map<Label, Counts> fields() {
    return new EnumMap<>(fields);
  }

  /** Space-separated words, over all labels. */
  public Counts words() {
    return words;
  }
}
