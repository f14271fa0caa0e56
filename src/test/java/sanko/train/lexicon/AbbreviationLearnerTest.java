package sanko.train.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sanko.normalize.JournalNames;
import sanko.train.lexicon.AbbreviationLearner.Pair;

class AbbreviationLearnerTest {
  private static final List<Pair> PAIRS =
      List.of(
          new Pair("National Journal of Tidology", "Natl. Jrn. Tidol."),
          new Pair("Journal of Wavology", "Jrn. Wavol."),
          new Pair("Reefology Journal. Revue des Récifs", "Reefol. Jrn."));

  private final JournalNames names =
      new JournalNames(AbbreviationLearner.learn(PAIRS, List.of("eTide Journal")));

  @Test
  void learnsContractionsEndingsAndCapitals() {
    assertThat(names.abbreviate("ETIDE NATIONAL JOURNAL OF SURFOLOGY"))
        .isEqualTo("eTide Natl Jrn Surfol");
  }

  @Test
  void groupsThePairsItSaw() {
    assertThat(JournalGrouping.measure(PAIRS, names::abbreviate))
        .isEqualTo(new JournalGrouping(3, 1, 0));
    assertThat(JournalGrouping.measure(PAIRS, name -> "one value").colliding()).isEqualTo(1);
  }
}
