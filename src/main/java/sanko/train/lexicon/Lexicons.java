package sanko.train.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import sanko.document.Publication;
import sanko.model.HashedTable;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;
import sanko.normalize.Abbreviations;
import sanko.normalize.JournalNames;
import sanko.normalize.JournalWords;
import sanko.normalize.WordFlags;
import sanko.text.Chars;
import sanko.train.Corpora;
import sanko.train.lexicon.AbbreviationLearner.Pair;

/** Builds journals.sanko and lexicon.sanko from the corpora that models/README.md lists. */
public final class Lexicons {
  private static final int FOLDS = 10;

  private final Corpora corpora;
  private final LexiconLearner words = new LexiconLearner();
  private final Set<String> journals = new TreeSet<>();

  private Lexicons(Path data) throws IOException {
    corpora = new Corpora(data);
  }

  /** Writes both models into a folder, and reports how well the journals group. */
  public static void build(Path data, Path out, Consumer<String> report) throws IOException {
    Lexicons lexicons = new Lexicons(data);
    lexicons.readCatalogues();
    lexicons.journals(report).write(out.resolve(Abbreviations.MODEL + ".sanko"));
    lexicons.lexicon().write(out.resolve(WordFlags.MODEL + ".sanko"));
  }

  private void readCatalogues() {
    for (Publication record : corpora.catalogue()) {
      words.addTitle(String.valueOf(record.title()));
      record.authors().forEach(words::addAuthor);
      journals.add(record.journal() == null ? "" : record.journal());
    }
  }

  private ModelFile lexicon() throws IOException {
    corpora.lines("dictionaries/given-names.txt").forEach(words::addGivenName);
    HashedTable.Builder japanese = new HashedTable.Builder();
    for (Ipadic.Word word : Ipadic.words()) {
      if (word.isFamilyName() || word.isGivenName()) {
        LexiconLearner.flag(
            japanese, word.text(), word.isFamilyName() ? WordFlags.FAMILY : WordFlags.GIVEN);
      }
    }
    return ModelFile.EMPTY
        .with(WordFlags.WORDS, words.build().write(new ModelWriter()))
        .with(WordFlags.JAPANESE, japanese.build().write(new ModelWriter()));
  }

  private ModelFile journals(Consumer<String> report) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    for (String line : corpora.lines("dictionaries/journal-abbreviations.tsv")) {
      String[] names = line.split("\t", -1);
      if (names.length == 2 && !names[1].isBlank()) {
        pairs.add(new Pair(names[0], names[1]));
        journals.addAll(List.of(names));
        words.addTitle(names[0].contains(".") ? "" : names[0]);
        words.addAbbreviatedJournal(names[1]);
      }
    }
    Abbreviations all = AbbreviationLearner.learn(pairs, journals);
    report.accept("Seen: " + JournalGrouping.measure(pairs, new JournalNames(all)::abbreviate));
    report.accept(
        "Held out, by %d-fold cross-validation: %.1f%% fall together"
            .formatted(FOLDS, 100 * heldOut(pairs)));
    return all.toModel();
  }

  /** All the pairs of one journal go into one fold. */
  private static double heldOut(List<Pair> pairs) {
    double together = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      List<Pair> training = new ArrayList<>();
      List<Pair> test = new ArrayList<>();
      for (Pair pair : pairs) {
        (Math.floorMod(Chars.letters(pair.full()).hashCode(), FOLDS) == fold ? test : training)
            .add(pair);
      }
      JournalNames names = new JournalNames(AbbreviationLearner.learn(training, List.of()));
      together +=
          test.size()
              * JournalGrouping.measure(test, name -> JournalWords.fold(names.abbreviate(name)))
                  .together();
    }
    return together / pairs.size();
  }
}
