package sanko.train.finder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import sanko.SankoException;
import sanko.crf.Crf;
import sanko.crf.Features;
import sanko.find.FinderModel;
import sanko.find.LabelledText;
import sanko.find.Lessons;
import sanko.find.ListLines;
import sanko.find.Splitter;
import sanko.train.CrfSettings;
import sanko.train.CrfTrainer;

/** Trains the finder on labelled documents, on edited copies of them and on invented papers. */
public final class FinderTrainer {
  private static final CrfSettings SETTINGS = CrfSettings.lbfgs(0.2, 2, 100);

  /**
   * Lines are learned in short runs. Over whole lists the transitions would explain nearly all, and
   * leave the features too weak for documents of other kinds.
   */
  private static final int CONTEXT_LINES = 12;

  private final Corpus corpus;
  private final int papers;
  private final Runnable afterPass;

  /**
   * Prepares to train.
   *
   * @param papers how many papers to invent for each CRF that marks out lists; twice as many for
   *     the others
   * @param afterPass runs after each pass over the data
   */
  public FinderTrainer(Corpus corpus, int papers, Runnable afterPass) {
    if (corpus.documents().isEmpty() && corpus.lists().isEmpty()) {
      throw new SankoException("nothing to train on: the files hold no document or reference");
    }
    this.corpus = corpus;
    this.papers = papers;
    this.afterPass = afterPass;
  }

  /** At most how many passes {@link #train} makes, or {@link #crossValidate} with some folds. */
  public static int passes(int folds) {
    return 2 * (folds > 0 ? folds : 2) * SETTINGS.passes();
  }

  public FinderModel train() {
    return new FinderModel(trainLines(corpus.documents()), trainSplitter());
  }

  /** Scores the lines that are found in each fold's documents by a model that has not seen them. */
  public LineScore crossValidate(int folds) {
    List<LabelledText> documents = corpus.documents();
    LineScore score = new LineScore();
    for (int fold = 0; fold < folds; fold++) {
      List<LabelledText> known = new ArrayList<>();
      List<LabelledText> unseen = new ArrayList<>();
      for (int i = 0; i < documents.size(); i++) {
        (i % folds == fold ? unseen : known).add(documents.get(i));
      }
      ListLines lines = trainLines(known);
      unseen.forEach(document -> score.add(document, lines));
    }
    return score;
  }

  ListLines trainLines(List<LabelledText> documents) {
    Crf look = learn(2, 1, pages(documents, 0), Lessons::looks);
    return new ListLines(
        look,
        learn(
            Lessons.LINE_LABELS,
            CONTEXT_LINES,
            pages(documents, 1),
            (lessons, to) -> lessons.contexts(look, to)));
  }

  /** The review learns from lists that the first guess has not seen, so it meets real mistakes. */
  Splitter trainSplitter() {
    Crf guess = learn(2, Integer.MAX_VALUE, lists(0), Lessons::guesses);
    return new Splitter(
        guess, learn(2, Integer.MAX_VALUE, lists(1), (lessons, to) -> lessons.reviews(guess, to)));
  }

  private Crf learn(
      int labels,
      int longest,
      List<LabelledText> documents,
      BiConsumer<Lessons, BiConsumer<Features, int[]>> subject) {
    try (CrfTrainer trainer = new CrfTrainer(labels, SETTINGS, afterPass)) {
      for (LabelledText document : documents) {
        subject.accept(
            new Lessons(document),
            (features, truth) -> {
              long[][] positions = features.byPosition();
              for (int from = 0, to; from < truth.length; from = to) {
                to = from + Math.min(longest, truth.length - from);
                trainer.add(
                    Arrays.copyOfRange(positions, from, to), Arrays.copyOfRange(truth, from, to));
              }
            });
      }
      return trainer.train();
    }
  }

  /** The documents, some of them edited, and papers invented for this round alone. */
  private List<LabelledText> pages(List<LabelledText> documents, int round) {
    Dice dice = new Dice(round);
    List<LabelledText> pages = new ArrayList<>();
    documents.forEach(document -> pages.add(edited(document, dice)));
    // What makes a note no reference is its place, which a single line does not show.
    PaperInventor invented = new PaperInventor(corpus, documents, round > 0);
    IntStream.range(0, papers).forEach(seed -> pages.add(invented.paper(2L * seed + round)));
    return pages;
  }

  /** Every other document whose starts are known, and papers invented for this half alone. */
  private List<LabelledText> lists(int half) {
    Dice dice = new Dice(2 + half);
    List<LabelledText> lists = new ArrayList<>();
    for (int i = half; i < corpus.documents().size(); i += 2) {
      LabelledText document = corpus.documents().get(i);
      if (document.starts().isEmpty()) {
        document = Edits.splitByNumbers(document, dice.chance(0.3));
      } else {
        lists.add(document);
      }
      lists.add(dice.chance(0.15) ? Edits.withoutLineBreaks(document) : document);
    }
    PaperInventor invented = new PaperInventor(corpus, List.of(), false);
    for (int i = 0; i < 2 * papers; i++) {
      lists.add(invented.paper(((long) (half + 1) << 32) + i));
    }
    return lists;
  }

  private static LabelledText edited(LabelledText document, Dice dice) {
    LabelledText edited = dice.chance(0.15) ? Edits.withoutHeadings(document) : document;
    edited = dice.chance(0.2) ? Edits.splitByNumbers(edited, false) : edited;
    edited = dice.chance(0.05) ? Edits.cutShort(edited, dice) : edited;
    edited = dice.chance(0.05) ? Edits.withoutReferences(edited) : edited;
    edited = dice.chance(0.15) ? Edits.withCapitalNouns(edited) : edited;
    edited = dice.chance(0.07) ? Edits.inUnknownLanguage(edited) : edited;
    return dice.chance(0.12) ? Edits.withoutLineBreaks(edited) : edited;
  }
}
