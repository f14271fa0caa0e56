package sanko.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import sanko.text.Resources;

/** Each reference of cases.txt against a catalogue of one record, where nothing else can win. */
class CasesTest {
  @TestFactory
  List<DynamicTest> linksOnlyToTheCitedWork() {
    List<DynamicTest> tests = new ArrayList<>();
    Catalogue current = null;
    for (List<String> row : Resources.rows("link/cases.txt", "\t")) {
      String line = row.get(0);
      if (line.startsWith("+") || line.startsWith("-")) {
        Catalogue catalogue = current;
        tests.add(DynamicTest.dynamicTest(line, () -> check(catalogue, line)));
      } else {
        current = Catalogue.of(List.of(Records.record("held", line)));
      }
    }
    return tests;
  }

  private static void check(Catalogue catalogue, String line) {
    Decision decision = catalogue.match(Records.reference(line.substring(1)));
    assertThat(decision.target())
        .as("%s", decision.explanation())
        .isEqualTo(line.startsWith("+") ? "held" : null);
  }
}
