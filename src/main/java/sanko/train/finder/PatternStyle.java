package sanko.train.finder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.parse.Label;

/**
 * One invented citation style, drawn from a file of patterns. In a pattern, {part} is a choice that
 * holds for the whole list, {~part} is chosen anew each time, and {$value} is invented.
 */
final class PatternStyle {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^}]+)}");

  /** How often a writer departs from the style. */
  private static final double SLIP = 0.02;

  private final Patterns patterns;
  private final CorpusValues values;
  private final Dice dice;
  private final Map<String, String> chosen = new HashMap<>();

  PatternStyle(Patterns patterns, CorpusValues values, Dice dice) {
    this.patterns = patterns;
    this.values = values;
    this.dice = dice;
  }

  /** The text of one of the file's parts, such as "heading" or "note". */
  String write(String part) {
    return expand("{~" + part + "}").replaceAll("\\.\\.", ".").replaceAll(" +", " ").strip();
  }

  /** As {@link #write}, with the same choice at each call. */
  String writeUsual(String part) {
    return expand(chosen.computeIfAbsent(part, this::choose));
  }

  /** Sorted by name, where later works of one author may stand under a dash. */
  List<String> references(int count) {
    List<String> authors = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      authors.add(i > 0 && dice.chance(0.2) ? authors.get(i - 1) : write("creators"));
    }
    if (dice.chance(0.85)) {
      authors.sort(String.CASE_INSENSITIVE_ORDER);
    }
    double anonymous = dice.chance(0.1) ? 0.2 : 0.005;
    String ditto = writeUsual("ditto");
    List<String> references = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean repeated = i > 0 && !ditto.isEmpty() && authors.get(i).equals(authors.get(i - 1));
      String work = expand("{~work}");
      if (dice.chance(anonymous)) {
        references.add(write("anonymous"));
      }
      references.add(
          ((repeated ? ditto : authors.get(i)) + work).replaceAll("(?<=\\w)\\.\\.", "."));
    }
    return references;
  }

  private String expand(String pattern) {
    return PLACEHOLDER
        .matcher(pattern)
        .replaceAll(part -> Matcher.quoteReplacement(fill(part.group(1))));
  }

  private String fill(String part) {
    return switch (part.charAt(0)) {
      case '$' -> invent(part.substring(1));
      case '~' -> expand(choose(part.substring(1)));
      default -> dice.chance(SLIP) ? expand(choose(part)) : writeUsual(part);
    };
  }

  private String choose(String part) {
    return dice.pick(patterns.get(part));
  }

  private String invent(String value) {
    boolean japanese = value.startsWith("ja-");
    String kind = japanese ? value.substring(3) : value;
    return switch (kind) {
      case "name" -> values.name(dice, japanese);
      case "NAME" -> values.name(dice, false).toUpperCase(Locale.ROOT);
      case "word" -> values.name(dice, false).toLowerCase(Locale.ROOT);
      case "I" -> values.name(dice, false).substring(0, 1);
      case "year" ->
          String.valueOf(dice.chance(0.9) ? dice.between(1975, 2026) : dice.between(1850, 1975));
      case "digit" -> String.valueOf(dice.between(1, 9));
      case "small" -> String.valueOf(dice.between(1, 60));
      case "number" -> String.valueOf(dice.between(1, dice.chance(0.9) ? 600 : 2500));
      case "Title" -> Edits.capitaliseNouns(values.value(dice, Label.TITLE, false));
      case "Short" -> firstWords(invent("Title"), dice.between(1, 5));
      case "short" -> firstWords(invent("title"), dice.between(2, 6));
      default -> values.value(dice, Label.of(kind), japanese);
    };
  }

  private static String firstWords(String title, int count) {
    List<String> words = List.of(title.split(" ", -1));
    int end = Math.min(count, words.size());
    while (end < words.size() && words.get(end - 1).length() < 5) {
      end++;
    }
    return String.join(" ", words.subList(0, end)).replaceAll("\\p{P}+$", "");
  }
}
