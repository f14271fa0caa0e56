package sanko.find;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;

/** Keeps the entries that are the document's references. */
final class Entries {
  /** More lines than a running header has part one run of entries from the next. */
  private static final int BREAK = 3;

  /** Fewer entries than this can be in order by chance. */
  private static final int TELLING = 5;

  /** In lines: more than a page. */
  private static final int FAR = 60;

  private static final Pattern PRICE =
      Pattern.compile(
          "\\d[.,](\\d\\d|[–-]) ?(€|EUR|DM)|(€|EUR|Euro|DM|£) ?\\d+[.,](\\d\\d\\b|[–-])");

  private Entries() {}

  static List<String> references(List<ListEntry> entries, Outline outline, ReferenceParser parser) {
    List<ListEntry> kept = new ArrayList<>();
    int listStart = -1;
    int from = 0;
    while (from < entries.size()) {
      int to = from + 1;
      while (to < entries.size()
          && entries.get(to).gap() < BREAK
          && !isHeaded(entries.get(to), outline)) {
        to++;
      }
      List<ListEntry> run = entries.subList(from, to);
      listStart = isHeaded(run.get(0), outline) ? kept.size() : listStart;
      if (listStart < 0
          || listStart == kept.size()
          || !isOtherList(run, kept.subList(Math.max(listStart, kept.size() - 50), kept.size()))) {
        kept.addAll(run);
      }
      from = to;
    }
    return kept.stream().filter(entry -> isReference(entry, parser)).map(ListEntry::text).toList();
  }

  private static boolean isHeaded(ListEntry entry, Outline outline) {
    int section = outline.section(entry.line());
    return (section == Headings.LIST || section == Headings.MAYBE_LIST)
        && outline.sinceHeading(entry.line()) <= Math.min(entry.gap(), BREAK);
  }

  /**
   * Working papers and books end with their publisher's other titles. Those come after the list and
   * have prices or, unlike more of the list, no order: neither its own nor one that carries on.
   */
  private static boolean isOtherList(List<ListEntry> run, List<ListEntry> list) {
    if (3 * run.stream().filter(entry -> PRICE.matcher(entry.text()).find()).count() > run.size()) {
      return true;
    }
    // A short list's order says little, unless the run is also far from it.
    int telling = run.get(0).gap() < FAR ? TELLING : 3;
    if (list.size() < telling || isNumbered(run) || (run.size() >= TELLING && isSorted(run))) {
      return false;
    }
    if (isNumbered(list)) {
      return list.get(list.size() - 1).numbered() && run.stream().noneMatch(ListEntry::numbered);
    }
    long reached =
        list.subList(list.size() - 3, list.size()).stream()
            .mapToLong(ListEntry::sortKey)
            .sorted()
            .toArray()[1];
    return isSorted(list)
        && 2 * run.stream().filter(entry -> entry.sortKey() >= reached).count() < run.size();
  }

  private static boolean isNumbered(List<ListEntry> entries) {
    return 2 * entries.stream().filter(ListEntry::numbered).count() > entries.size();
  }

  private static boolean isSorted(List<ListEntry> entries) {
    long[] keys = entries.stream().mapToLong(ListEntry::sortKey).filter(key -> key != 0).toArray();
    return 4 * IntStream.range(1, keys.length).filter(i -> keys[i - 1] > keys[i]).count()
        < keys.length;
  }

  /** With neither a number nor a year, an entry may be a subheading or a scrap of other matter. */
  private static boolean isReference(ListEntry entry, ReferenceParser parser) {
    if (entry.text().chars().noneMatch(Character::isLetter)) {
      return false;
    } else if (entry.numbered() || entry.dated()) {
      return true;
    }
    LabelledReference fields = parser.parse(entry.text()).labelled();
    long named = fields.segments().stream().filter(field -> field.label() != Label.MARKER).count();
    return named >= 2 || fields.has(Label.URL) || fields.has(Label.NOTE);
  }
}
