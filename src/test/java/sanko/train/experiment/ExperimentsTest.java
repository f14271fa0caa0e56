package sanko.train.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sanko.Sanko;
import sanko.parse.LabelledReference;
import sanko.train.CrfSettings;
import sanko.train.Fold;
import sanko.train.OddStyle;
import sanko.train.label.Strategy;
import sanko.train.learn.Adapter;

class ExperimentsTest {
  private static final List<List<LabelledReference>> DOCUMENTS =
      List.of(OddStyle.references(0, 30), OddStyle.references(30, 60));

  private final Trial trial =
      new Trial(
          Trial.split(DOCUMENTS, 2, false, 1),
          Sanko.load().parser(),
          CrfSettings.lbfgs(0, 0.1, 10),
          1,
          line -> {});

  @Test
  void keepsDocumentsWholeWhenAsked() {
    Fold<LabelledReference> fold = Trial.split(DOCUMENTS, 2, true, 1).get(0);
    assertThat(DOCUMENTS).anyMatch(document -> document.containsAll(fold.test()));
  }

  @Test
  void writesRepeatableCurvesAsCsvAndSvg(@TempDir Path folder) throws Exception {
    Results results = LearningCurves.run(trial, List.of(Strategy.MP), 20);
    results.write(folder, "active");
    assertThat(results.summary())
        .contains("MP needs")
        .isEqualTo(LearningCurves.run(trial, List.of(Strategy.MP), 20).summary());
    assertThat(Files.readAllLines(folder.resolve("active.csv")))
        .hasSize(7)
        .anyMatch(row -> row.startsWith("MP,20,2,"));
    var chart =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("active.svg").toFile());
    assertThat(chart.getElementsByTagName("polyline").getLength()).isEqualTo(2);
  }

  @Test
  void measuresAdaptingBeforeAndAfter() {
    Results results =
        Adaptation.run(trial, new Adapter(trial.base()), List.of(Strategy.MP), 10, Map.of());
    assertThat(results.curve("MP").get(10)).isGreaterThan(results.curve("MP").get(0));
  }
}
