package sanko.train.finder;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sanko.parse.Label;

/** Names, titles and other values from the labelled references, to invent new works from. */
final class CorpusValues {
  private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}{2,}(-\\p{Lu}\\p{Ll}+)?");
  private static final Pattern KANJI_PAIR = Pattern.compile("\\p{IsHan}{2}");

  private final Corpus corpus;
  private final List<String> names;
  private final List<String> kanjiPairs;

  CorpusValues(Corpus corpus) {
    this.corpus = corpus;
    names = matches(NAME, corpus.values(Label.AUTHOR, false), "Ohta");
    kanjiPairs = matches(KANJI_PAIR, corpus.values(Label.AUTHOR, true), "太田");
  }

  String name(Dice dice, boolean japanese) {
    String name = dice.pick(japanese ? kanjiPairs : names);
    return japanese && dice.chance(0.15) ? name.substring(1) : name;
  }

  /** A corpus without the field gives a name in its place. */
  String value(Dice dice, Label label, boolean japanese) {
    List<String> values = corpus.values(label, japanese);
    return values.isEmpty() ? name(dice, japanese) : dice.pick(values).replaceAll("\\s+", " ");
  }

  private static List<String> matches(Pattern pattern, List<String> values, String always) {
    List<String> found = new ArrayList<>(List.of(always));
    values.forEach(
        value -> pattern.matcher(value).results().map(MatchResult::group).forEach(found::add));
    return found;
  }
}
