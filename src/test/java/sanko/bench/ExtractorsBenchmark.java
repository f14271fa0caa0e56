package sanko.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sanko.Sanko;
import sanko.normalize.Normalizer;
import sanko.normalize.ReferenceType;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.parse.ReferenceParser;
import sanko.train.CrfSettings;
import sanko.train.Evaluation;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;

/**
 * One parser for all references against one for each type. The arguments are two comma-separated
 * lists of labelled files: to train on, and to measure on.
 */
public final class ExtractorsBenchmark {
  private ExtractorsBenchmark() {}

  public static void main(String[] args) {
    List<LabelledReference> training = read(args[0]);
    ParserTrainer trainer =
        new ParserTrainer(Sanko.load().parser().lexicon(), CrfSettings.sgd(0.5, 6));
    ReferenceParser general = trainer.train(training, () -> {});
    Map<ReferenceType, ReferenceParser> byType = new HashMap<>();
    training.stream()
        .collect(Collectors.groupingBy(ExtractorsBenchmark::type))
        .forEach((type, references) -> byType.put(type, trainer.train(references, () -> {})));

    Evaluation one = new Evaluation();
    Evaluation guessedType = new Evaluation();
    Evaluation trueType = new Evaluation();
    for (LabelledReference truth : read(args[1])) {
      LabelledReference first = general.parse(truth.text()).labelled();
      one.add(truth, first);
      guessedType.add(byType.getOrDefault(type(first), general), List.of(truth));
      trueType.add(byType.getOrDefault(type(truth), general), List.of(truth));
    }
    System.out.printf(
        "Main fields right: one model %.3f; by type %.3f; by type, told the true one %.3f%n",
        one.mainAccuracy(), guessedType.mainAccuracy(), trueType.mainAccuracy());
  }

  /** The published method's four: journal article, conference paper, book and other. */
  private static ReferenceType type(LabelledReference reference) {
    ReferenceType type = Normalizer.normalize(new Parse(reference, 1, null)).type();
    return switch (type) {
      case JOURNAL_ARTICLE, CONFERENCE_PAPER, BOOK -> type;
      case CHAPTER -> ReferenceType.BOOK;
      default -> ReferenceType.OTHER;
    };
  }

  private static List<LabelledReference> read(String files) {
    return LabelledFiles.read(Arrays.stream(files.split(",", -1)).map(Path::of).toList());
  }
}
