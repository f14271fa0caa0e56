package sanko.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sanko.parse.Label;
import sanko.train.synthetic.Markup;

class EvaluationTest {
  private static final String TRUTH =
      "<author:Hale, R.> <title:Slack water.> <journal:Tides,> <volume:4(2),> <pages:pp. 1-9.>";

  @Test
  void countsWholeValuesWhateverTheConvention() {
    Evaluation evaluation = new Evaluation();
    evaluation.add(
        Markup.read(TRUTH),
        Markup.read(
            "<author:Hale, R.> <title:Slack water>. <journal:Tides>, <volume:4>(<issue:2>), pp. <pages:1-9>."));
    evaluation.add(
        Markup.read(TRUTH),
        Markup.read(
            "<author:Hale, R.> <title:Slack water. Tides>, <volume:4>(<issue:2>), pp. <pages:1-9>."));

    assertThat(evaluation.accuracy()).isEqualTo(0.5);
    assertThat(evaluation.fields().get(Label.TITLE)).isEqualTo(new Evaluation.Counts(1, 2, 2));
    assertThat(evaluation.fields().get(Label.JOURNAL)).isEqualTo(new Evaluation.Counts(1, 1, 2));
    assertThat(evaluation.words()).isEqualTo(new Evaluation.Counts(15, 16, 16));
  }

  @Test
  void eachItemIsTestedOnceAndNeverTrainedOnThen() {
    List<Integer> items = IntStream.range(0, 23).boxed().toList();
    List<Fold<Integer>> folds = Fold.split(items, 5, 1);
    assertThat(folds).flatMap(Fold::test).containsExactlyInAnyOrderElementsOf(items);
    assertThat(folds)
        .allSatisfy(fold -> assertThat(fold.training()).doesNotContainAnyElementsOf(fold.test()));
  }
}
