package sanko.train.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sanko.lexicon.Lexicon;
import sanko.parse.FeatureSet;
import sanko.parse.ReferenceParser;
import sanko.text.Tokens;
import sanko.train.CrfSettings;
import sanko.train.OddStyle;
import sanko.train.ParserTrainer;

class DistillerTest {
  private static final List<String> UNSEEN = OddStyle.texts(500, 540);

  @Test
  void fewerFeaturesLearnTheTeachersJudgements() {
    ReferenceParser teacher =
        new ParserTrainer(Lexicon.EMPTY, CrfSettings.lbfgs(0, 1, 30))
            .train(OddStyle.references(0, 30), () -> {});
    ReferenceParser student = Distiller.distil(teacher, OddStyle.texts(0, 400), line -> {});

    assertThat(featureCount(student)).isLessThan(featureCount(teacher) * 7 / 10);
    assertThat(disagreement(teacher, student))
        .isLessThan(disagreement(teacher, teacher.withFeatures(FeatureSet.LEAN)) / 4);
    for (String text : UNSEEN) {
      assertThat(student.parse(text).labelled()).isEqualTo(teacher.parse(text).labelled());
    }
  }

  private static int featureCount(ReferenceParser parser) {
    return parser.features(new Tokens(UNSEEN.get(0))).byPosition()[2].length;
  }

  private static double disagreement(ReferenceParser first, ReferenceParser second) {
    return UNSEEN.stream()
        .mapToDouble(
            text -> Math.abs(first.parse(text).confidence() - second.parse(text).confidence()))
        .sum();
  }
}
