package sanko.train.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.lexicon.Lexicon;
import sanko.normalize.Tagged;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.substitute.Vectors;
import sanko.train.CrfSettings;
import sanko.train.Evaluation;
import sanko.train.OddStyle;
import sanko.train.ParserTrainer;

class LearnersTest {
  private static final ReferenceParser SHIPPED = Sanko.load().parser();
  private static final LabelledReference FAMILIAR =
      Tagged.labelled(
          "{author:Pell, K., & Lund, A.} ({date:1998}). {title:Tides of the northern coast}. {journal:J. Mar. Res.}, {volume:12}, pp. {pages:3–19}.");

  @Test
  void adaptingLearnsAStyleAndKeepsTheOthers() throws IOException {
    List<LabelledReference> unseen = OddStyle.references(100, 140);
    ReferenceParser adapted = reloaded(new Adapter(SHIPPED).learn(OddStyle.references(0, 30)));
    assertThat(accuracy(SHIPPED, unseen)).isLessThan(0.5);
    assertThat(accuracy(adapted, unseen)).isGreaterThan(0.9);
    assertThat(accuracy(adapted, List.of(FAMILIAR))).isEqualTo(1);
  }

  @Test
  void substitutionKeepsTheStyleAndChangesTheValues() {
    Publication record =
        new Publication(
            "1",
            null,
            "Dunes.",
            List.of("Osprey, Maria"),
            2004,
            "Journal of Coastal Research",
            "7",
            "2",
            "101-110",
            null);
    Substitution substitution =
        new Substitution(references -> SHIPPED, new FieldValues(List.of(record)), 2, 1);
    List<LabelledReference> all = substitution.withCopies(List.of(FAMILIAR));
    assertThat(all).hasSize(3).startsWith(FAMILIAR);
    assertThat(all.get(1).text())
        .matches(
            "Osprey, [A-Z]\\., & Osprey, [A-Z]\\. \\(2004\\)\\. Dunes\\. J\\. Coast\\. Res\\., 7, pp\\. 101–110\\.");
    assertThat(all.get(1).segments()).hasSameSizeAs(FAMILIAR.segments());
  }

  @Test
  void selfTrainingAddsTheMostConfidentParse() {
    List<List<LabelledReference>> lessons = new ArrayList<>();
    Learner recording =
        references -> {
          lessons.add(references);
          return SHIPPED;
        };
    new SelfTraining(recording, List.of("and so it went on", FAMILIAR.text(), "***"), 1)
        .learn(OddStyle.references(0, 2));
    assertThat(lessons).map(List::size).containsExactly(2, 3);
    assertThat(lessons.get(1).get(2).text()).isEqualTo(FAMILIAR.text());
  }

  @Test
  void substituteDictionariesLabelUnseenWordsByTheirVectors() throws IOException {
    float[] place = {1, 0.1f};
    float[] press = {0.1f, 1};
    Vectors vectors =
        Vectors.of(
            2, Map.of("甲", place, "乙", place, "丙", place, "丁", press, "戊", press, "己", press));
    List<LabelledReference> labels =
        List.of("{location:甲}", "{location:乙}", "{publisher:丁}", "{publisher:戊}").stream()
            .map(Tagged::labelled)
            .toList();
    ParserTrainer trainer = new ParserTrainer(Lexicon.EMPTY, CrfSettings.lbfgs(0, 0.1, 30));
    ReferenceParser parser =
        reloaded(new SubstituteTrainer(trainer, vectors, 0.95f, () -> {}).learn(labels));
    assertThat(
            accuracy(
                parser, List.of(Tagged.labelled("{location:丙}"), Tagged.labelled("{publisher:己}"))))
        .isEqualTo(1);
    assertThat(LabelledChunks.agreement(labels, vectors)).isEqualTo(1);
    assertThat(LabelledChunks.agreement(labels.subList(1, 3), vectors)).isZero();
  }

  private static ReferenceParser reloaded(ReferenceParser parser) throws IOException {
    return Sanko.load(new ByteArrayInputStream(parser.toFile().toByteArray()), "model").parser();
  }

  private static double accuracy(ReferenceParser parser, List<LabelledReference> truths) {
    return new Evaluation().add(parser, truths).accuracy();
  }
}
