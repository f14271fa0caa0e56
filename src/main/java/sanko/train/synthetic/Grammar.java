package sanko.train.synthetic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.text.Resources;

/**
 * The rules in train/grammar, which say how references are written.
 *
 * <p>{@code name = a | 3*b} picks anew each time, b thrice as often; {@code name := a | b} picks
 * once for a whole style. {@code name.de} replaces {@code name} in German. In an alternative:
 *
 * <ul>
 *   <li>{@code {name}} expands a rule; {@code {name?20}} does so 20% of the time
 *   <li>{@code {name^}} is in capitals, {@code {name+}} starts with one, {@code {name*}} is in
 *       title case
 *   <li>{@code {@name}} draws from a {@link Pools pool}; {@code {1..9}} and {@code {A..Z}} from a
 *       range; {@code {range}} is a page range
 *   <li>{@code {if test yes no}} expands yes where the rule test gives 1, else no
 *   <li>{@code <label:…>} is a field, {@code ＜＞} are printed as angle brackets, and {@code ~} as a
 *       space
 * </ul>
 */
final class Grammar {
  private static final List<String> FILES =
      List.of("styles", "english", "european", "asian", "publishers");
  private static final Pattern RULE = Pattern.compile("(\\S+) (:?)=(.*)");
  private static final Pattern WEIGHTED = Pattern.compile("(\\d+)\\*(.*)");

  static final Grammar RULES = new Grammar();

  /** Each alternative stands as often as its weight. */
  record Rule(String name, boolean oncePerStyle, List<String> alternatives) {}

  private final Map<String, Rule> rules = new HashMap<>();

  private Grammar() {
    for (String file : FILES) {
      Resources.rows("train/grammar/" + file + ".txt", "\\|").forEach(this::add);
    }
  }

  private void add(List<String> row) {
    Matcher head = RULE.matcher(row.get(0));
    if (!head.matches()) {
      throw new IllegalStateException("not a rule: " + row);
    }
    List<String> alternatives = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      String alternative = (i == 0 ? head.group(3) : row.get(i)).trim();
      Matcher weighted = WEIGHTED.matcher(alternative);
      int weight = weighted.matches() ? Integer.parseInt(weighted.group(1)) : 1;
      String body = weighted.matches() ? weighted.group(2) : alternative;
      alternatives.addAll(Collections.nCopies(weight, body.replace('~', ' ')));
    }
    Rule rule = new Rule(head.group(1), !head.group(2).isEmpty(), alternatives);
    if (rules.put(rule.name(), rule) != null) {
      throw new IllegalStateException("two rules for " + rule.name());
    }
  }

  Rule rule(String name, String language) {
    Rule rule = rules.getOrDefault(name + "." + language, rules.get(name));
    if (rule == null) {
      throw new IllegalStateException("no rule for " + name + " in " + language);
    }
    return rule;
  }
}
