package sanko.bench;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sanko.document.Publication;
import sanko.normalize.Name;
import sanko.normalize.Names;
import sanko.normalize.Pages;

/**
 * Prints records as references. In a style, a part in braces is left out if its value is unknown.
 */
final class Styles {
  static final List<String> LATIN =
      List.of(
          "{$apa }{($year). }{$title. }{$journal}{, $volume}{($issue)}{, $pages}.",
          "{$medline. }{$title. }{$journal. }{$year}{;$volume}{($issue)}{:$pages}.",
          "{$direct, }{“$title,” }{$journal}{, vol. $volume}{, pp. $pages}{, $year}.",
          "{$direct. }{$year. }{$title. }{$journal}.",
          "{$first }{$year, }{$journal}{, $volume}{, $page}");

  static final List<String> JAPANESE =
      List.of(
          "{$commas. }{$title. }{$journal. }{$year}{, vol. $volume}{, no. $issue}{, p. $pages}.",
          "{$commas：}{$title，}{$journal，}{Vol.$volume，}{No.$issue，}{pp.$pages}{（$year）}．",
          "{$commas，}{“$title，” }{$journal，}{vol.$volume, }{no.$issue, }{pp.$pages, }{$year}.",
          "{$dots}{（$year）}{「$title」}{『$journal』}{第$volume巻}{第$issue号}{，$pages頁}。",
          "{$dots }{($year). }{$title　}{$journal}{, $volume}{, $pages}.",
          "{$hoka: }{$title. }{$journal }{$volume}{: $pages}{, $year}");

  private static final Pattern PART = Pattern.compile("\\{([^$]*)\\$([a-z]+)([^}]*)}");

  private Styles() {}

  static String print(Publication record, String style) {
    List<Name> names = record.authors().stream().limit(6).map(Names::parseOne).toList();
    return PART.matcher(style)
        .replaceAll(
            part -> {
              String value = Objects.toString(value(record, names, part.group(2)), "");
              return Matcher.quoteReplacement(
                  value.isEmpty() ? "" : part.group(1) + value + part.group(3));
            });
  }

  private static Object value(Publication record, List<Name> names, String part) {
    List<Name> first = names.stream().limit(1).toList();
    return switch (part) {
      case "title" -> record.title();
      case "year" -> record.year();
      case "journal" -> record.journal();
      case "volume" -> record.volume();
      case "issue" -> record.issue();
      case "pages" -> record.pages();
      case "page" -> Pages.first(Pages.normalize(Objects.toString(record.pages(), "")));
      case "apa" -> join(names, Name::inverted, ", ");
      case "medline" ->
          join(
              names,
              name -> name.fullFamily() + " " + name.given().replaceAll("\\P{Lu}", ""),
              ", ");
      case "direct" -> join(names, name -> name.given() + " " + name.fullFamily(), ", ");
      case "first" -> join(first, Name::inverted, "") + (names.size() > 1 ? ", et al." : "");
      case "commas" -> join(names, Styles::japanese, ", ");
      case "dots" -> join(names, Styles::japanese, "・");
      case "hoka" -> join(first, Styles::japanese, "") + (names.size() > 1 ? "ほか" : "");
      default -> throw new IllegalArgumentException(part);
    };
  }

  private static String japanese(Name name) {
    return name.family() + (name.given().matches("\\p{IsLatin}.*") ? " " : "") + name.given();
  }

  private static String join(List<Name> names, Function<Name, String> form, String between) {
    return names.stream().map(form).collect(Collectors.joining(between));
  }
}
