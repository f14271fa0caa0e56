package sanko.train.synthetic;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.parse.LabelledReference;

/** One random citation style of the {@link Grammar}, and made-up references in it. */
public final class HouseStyle {
  private static final Pattern SLOT = Pattern.compile("\\{([^{}]*?)([+*^]|\\?\\d+)?}");
  private static final Pattern LONG_WORD =
      Pattern.compile("(?<![\\p{L}'])(?!with|from)\\p{Ll}(?=\\p{L}{3})|^\\p{Ll}");

  private final Pools pools;
  private final Random random;
  private final String styleLanguage;
  private final Map<String, String> choices = new HashMap<>();

  /** Of the work that is being cited; a German list cites English works in its German style. */
  private String language;

  /** The language is one of en, de, fr, es, pt, it, ru, ja, zh and ko. */
  public HouseStyle(String language, Pools pools, Random random) {
    this.styleLanguage = language;
    this.language = language;
    this.pools = pools;
    this.random = random;
  }

  public LabelledReference reference() {
    boolean latinScript = !"ru ja zh ko".contains(styleLanguage);
    language = latinScript && random.nextInt(4) == 0 ? "en" : styleLanguage;
    return Markup.read(text("reference"));
  }

  /** The expansion of one rule, such as "journal", with its fields in {@link Markup}. */
  public String text(String name) {
    Grammar.Rule rule = Grammar.RULES.rule(name, styleLanguage);
    if (rule.oncePerStyle() && (language.equals(styleLanguage) || !name.equals("heading"))) {
      return expand(choices.computeIfAbsent(rule.name(), unused -> pick(rule)));
    }
    return expand(pick(Grammar.RULES.rule(name, language)));
  }

  private String pick(Grammar.Rule rule) {
    return rule.alternatives().get(random.nextInt(rule.alternatives().size()));
  }

  private String expand(String template) {
    return SLOT.matcher(template)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(modified(slot.group(1), String.valueOf(slot.group(2)))));
  }

  private String modified(String name, String modifier) {
    if (modifier.startsWith("?")
        && random.nextInt(100) >= Integer.parseInt(modifier.substring(1))) {
      return "";
    }
    String text = value(name);
    return switch (modifier) {
      case "^" -> text.toUpperCase(Locale.ROOT);
      case "+" -> text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
      case "*" ->
          LONG_WORD.matcher(text).replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
      default -> text;
    };
  }

  private String value(String name) {
    String[] parts = name.split("\\.\\.| ", -1);
    if (name.startsWith("@")) {
      return pools.draw(name.substring(1), language, random);
    } else if (name.startsWith("if ")) {
      return text(text(parts[1]).equals("1") ? parts[2] : parts[3]);
    } else if (name.equals("range")) {
      return pageRange();
    } else if (Character.isDigit(name.charAt(0))) {
      int last = Integer.parseInt(parts[parts.length - 1]);
      return String.valueOf(random.nextInt(Integer.parseInt(parts[0]), last + 1));
    } else if (parts.length == 2) {
      return Character.toString(random.nextInt(parts[0].charAt(0), parts[1].charAt(0) + 1));
    }
    return text(name);
  }

  private String pageRange() {
    int first = 1 + random.nextInt(random.nextInt(6) == 0 ? 3000 : 450);
    int last = first + 1 + random.nextInt(35);
    boolean shortened = first > 100 && first / 100 == last / 100 && random.nextInt(7) == 0;
    return first + text("dash") + (shortened ? last % 100 : last);
  }
}
