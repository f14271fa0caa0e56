package sanko.io.pdf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/** The title and authors as a first page prints them: the largest type, and the names below it. */
final class TitleBlock {
  private static final Pattern GENRE =
      Pattern.compile(
          "(?i)^((original|research|review|regular) (research |review )?(article|paper)) (?=.{20})");
  private static final Pattern NAME_BREAK =
      Pattern.compile("[\\d,;&*†‡§¶·•|、，・]+|(?<!\\p{L})(and|und|by|[a-h])(?!\\p{L})");
  private static final Pattern NAME =
      Pattern.compile(
          "(\\p{Lu}[\\p{L}.'’-]* |(van|von|de|der|del|da|dos?|di) ){1,4}\\p{Lu}[\\p{L}'’-]+"
              + "|\\p{IsHan}{1,3} ?[\\p{IsHan}\\p{IsHiragana}]{1,3}");
  private static final Pattern NO_PERSON =
      Pattern.compile(
          "(?i).*(univ|institut|department|school|college|laborator|cent(er|re)|abstract|journal|大学|研究).*");

  /** Runs of lines in one size of type. */
  private final List<Fragment> passages = new ArrayList<>();

  private final double bodySize;

  TitleBlock(List<Fragment> page) {
    Fragment previous = null;
    for (Fragment fragment : page) {
      if (previous != null
          && Math.abs(fragment.size() - previous.size()) < 0.3
          && Math.abs(fragment.baseline() - previous.baseline()) < 2 * fragment.size()) {
        passages.add(passages.remove(passages.size() - 1).followedBy(fragment));
      } else {
        passages.add(fragment);
      }
      previous = fragment;
    }
    bodySize =
        page.stream()
            .mapToDouble(Fragment::size)
            .sorted()
            .skip(page.size() / 3)
            .findFirst()
            .orElse(0);
  }

  /** The first passage of a title's length in the largest type that has one. */
  @Nullable String title(@Nullable String journal) {
    return passages.stream()
        .filter(passage -> passage.size() > 1.08 * bodySize)
        .filter(passage -> isTitleLike(passage.text()) && !passage.text().equalsIgnoreCase(journal))
        .reduce((first, later) -> later.size() > first.size() + 0.3 ? later : first)
        .map(passage -> GENRE.matcher(passage.text()).replaceFirst(""))
        .orElse(null);
  }

  /** The names that follow the title, up to the first thing that is none. */
  List<String> authors(String title) {
    String letters = Chars.letters(title);
    List<String> names = new ArrayList<>();
    passages.stream()
        .dropWhile(passage -> !Chars.letters(passage.text()).endsWith(letters))
        .skip(1)
        .findFirst()
        .ifPresent(
            byline ->
                Arrays.stream(NAME_BREAK.split(byline.text(), -1))
                    .map(String::strip)
                    .filter(part -> part.length() > 1)
                    .takeWhile(
                        part -> NAME.matcher(part).matches() && !NO_PERSON.matcher(part).matches())
                    .forEach(names::add));
    return names;
  }

  /** A masthead or "Research Article" is shorter. */
  private static boolean isTitleLike(String text) {
    long unspaced = text.chars().filter(c -> Chars.isUnspaced((char) c)).count();
    return text.length() < 400
        && (unspaced >= 5 || (text.length() >= 20 && text.split(" ", -1).length >= 3));
  }
}
