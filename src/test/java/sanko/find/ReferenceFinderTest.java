package sanko.find;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.find.Papers.AUTHOR_YEAR;
import static sanko.find.Papers.BODY;
import static sanko.find.Papers.numbered;
import static sanko.find.Papers.wrapped;

import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.find.Finding.Status;

class ReferenceFinderTest {
  private static List<String> find(String text) {
    return ReferenceFinder.shipped().find(text).references();
  }

  private static Status status(String text) {
    return ReferenceFinder.shipped().find(text).status();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "References",
        "VII. REFERENCES",
        "R E F E R E N C E S",
        "5 Literaturverzeichnis",
        "Références",
        "Список литературы",
        "【参考文献】",
        ""
      })
  void findsAListUnderAnyHeadingOrNone(String heading) {
    assertThat(find(BODY + heading + "\n" + wrapped(AUTHOR_YEAR, ""))).isEqualTo(AUTHOR_YEAR);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[%d] ", "%d. ", "(%d) ", "%d) ", "%d ", "[Key%d] ", "• "})
  void splitsEveryKindOfListInEveryLayout(String marker) {
    List<String> list = numbered(marker);
    String head = BODY + "References\n";
    assertThat(find(head + wrapped(list, ""))).isEqualTo(list);
    assertThat(find(head + wrapped(list, "    "))).isEqualTo(list);
    assertThat(find(head + String.join("\n\n", list))).isEqualTo(list);
    assertThat(find((head + wrapped(list, "")).replace('\n', ' '))).isEqualTo(list);
  }

  @Test
  void lineEndsAndDecomposedAccentsChangeNothing() {
    assertThat(find(Papers.paper().replace("\n", "\r\n"))).isEqualTo(AUTHOR_YEAR);
    assertThat(find(Papers.paper().replace("\n", "\r"))).isEqualTo(AUTHOR_YEAR);
    assertThat(find(Normalizer.normalize(Papers.paper(), Normalizer.Form.NFD)))
        .isEqualTo(AUTHOR_YEAR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Appendix A\nThe soundings of 1998 are given below, and they are all in metres.\n1. The north channel was 4.2 deep.",
        "Ines Varga is Professor of Geography at the University of Tarn. She received her\nPhD in 2003 and is the author of two books on rivers.",
        "How to cite this article: Varga, I. (2021). A channel that moved. Estuary\nLetters, 32(1), 1-9.",
        "Table 1. Depths by year\n1998 4.2 3.9\n2004 4.0 3.1\n2011 3.6 2.8"
      })
  void stopsAtWhatFollowsTheList(String after) {
    assertThat(find(Papers.paper() + after)).isEqualTo(AUTHOR_YEAR);
  }

  @Test
  void leavesOutRunningHeadersAndPageNumbers() {
    String header = "I. Varga / Estuary Letters 32 (2021) 1-9\n";
    String list = wrapped(AUTHOR_YEAR, "").replaceFirst("\n(?=[^\n]*Dredging)", "\n8\n\f" + header);
    assertThat(find(header + BODY + header + BODY + "References\n" + list)).isEqualTo(AUTHOR_YEAR);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%2$d  %1$s", "%s %d"})
  void leavesOutMarginLineNumbers(String layout) {
    List<String> lines = Papers.paper().lines().toList();
    String text =
        IntStream.range(0, lines.size())
            .mapToObj(i -> layout.formatted(lines.get(i), 207 + i))
            .collect(Collectors.joining("\n"));
    assertThat(find(text)).isEqualTo(AUTHOR_YEAR);
  }

  @Test
  void findsTheListOfEachChapter() {
    List<String> list = numbered("[%d] ");
    String chapter = BODY + BODY + "Bibliography\n" + wrapped(list, "");
    assertThat(find((chapter + "2 The second survey\n").repeat(3)))
        .isEqualTo(Stream.of(list, list, list).flatMap(List::stream).toList());
  }

  @Test
  void leavesOutThePublishersOtherTitles() {
    String titles =
        """
        Pohl, K. (2003). Ferries of the lower river. Bremen: Kai, 12,50 €.
        Ahrens, B. (2002). Locks and their keepers. Bremen: Kai, 9,80 €.
        Lenz, U. (2001). The last ice winter. Bremen: Kai, 14,00 €.
        """;
    assertThat(find(Papers.paper() + BODY.repeat(3) + titles)).isEqualTo(AUTHOR_YEAR);
  }

  @Test
  void keepsWhatThereIsOfAListThatIsCutOff() {
    String text = Papers.paper();
    assertThat(find(text.substring(0, text.indexOf(" telegraph"))))
        .hasSize(5)
        .endsWith("Müller, É. (2009). Tide gauges before the");
  }

  @Test
  void partsSeveralWorksUnderOneNumberButNotAuthors() {
    assertThat(
            find(
                """
                References
                [1] a) H. Ostrov, P. Lind, Inorg. Notes 2004, 12, 331; b) T. Weil,
                Inorg. Notes 2006, 14, 87.
                [2] Garn, K.; Soto, L.; Pike, M. Ring closure in cold water. Org. Bull. 2010, 3, 45-52.
                [3] E. Marsk, Phys. Ann. B 31, 204 (1991); F. Duro and A. Kell, Phys. Ann. B 33, 18 (1993).
                """))
        .extracting(reference -> reference.substring(0, 9))
        .containsExactly("[1] a) H.", "b) T. Wei", "[2] Garn,", "[3] E. Ma", "F. Duro a");
  }

  @Test
  void joinsJapaneseLinesWithoutASpace() {
    assertThat(
            find(
                """
                以上の結果から，航路は北へ移動したと考えられる．
                参考文献
                1) 浜野澄子，磯部 守：内湾における砂州の季節的な移
                動について，港湾研究，Vol.12, No.3, pp.21-30 (2008).
                2) 汐見太一：潮位観測の歴史，海風社 (1999).
                （2021年5月7日受付）
                """))
        .containsExactly(
            "1) 浜野澄子，磯部 守：内湾における砂州の季節的な移動について，港湾研究，Vol.12, No.3, pp.21-30 (2008).",
            "2) 汐見太一：潮位観測の歴史，海風社 (1999).");
  }

  @Test
  void takesCitationsFromNotesOnlyWhereThereIsNoList() {
    String notes =
        """
        1 See Ruth Abney, The Outer Estuary (Bristol: Quay Press, 1998), 44; Sven Brevik,
        “Pilots and Their Charts,” Northern Seafaring 9 (2004): 12–30.
        2 The survey of 1911 was lost, and it is not used here.
        3 Abney 1998: 51.
        """;
    assertThat(find(BODY + notes + BODY.repeat(8)))
        .containsExactly(
            "Ruth Abney, The Outer Estuary (Bristol: Quay Press, 1998), 44",
            "Sven Brevik, “Pilots and Their Charts,” Northern Seafaring 9 (2004): 12–30.");
    assertThat(find(BODY + notes + BODY.repeat(8) + Papers.paper())).isEqualTo(AUTHOR_YEAR);
  }

  @Test
  void saysWhyThereAreNoReferences() {
    assertThat(status(BODY.repeat(20))).isEqualTo(Status.NONE);
    assertThat(status("Contents\n1 The harbour 3\n2 The storm 9\nReferences 14\n" + BODY))
        .isEqualTo(Status.NONE);
    assertThat(status(" \n\t\uFEFF")).isEqualTo(Status.EMPTY);
    assertThat(status("PK\3\4\0\0\b\0".repeat(40))).isEqualTo(Status.BINARY);
    assertThat(status("a".repeat(ReferenceFinder.MAX_CHARACTERS + 1))).isEqualTo(Status.TOO_LONG);
  }

  @Test
  void keepsEveryReferenceOfALongListUpToTheLimit() {
    List<String> list =
        IntStream.rangeClosed(1, ReferenceFinder.MAX_REFERENCES + 1)
            .mapToObj(n -> "[%d] A. Reed, Port Notes %d, 7 (2001).".formatted(n, n % 90 + 1))
            .toList();
    Finding finding =
        ReferenceFinder.shipped()
            .find("References\n" + String.join("\n", list).replace(", 7", ",\n7"));
    assertThat(finding.status()).isEqualTo(Status.TOO_MANY);
    assertThat(finding.references()).isEqualTo(list.subList(0, ReferenceFinder.MAX_REFERENCES));
  }

  @Test
  void survivesAnyText() {
    String[] pieces = {
      "\n",
      "\n",
      "\f",
      " ",
      " ",
      "[",
      "]",
      "1",
      "2. ",
      "3 ",
      "(",
      ")",
      "b)",
      ";",
      ".",
      "References",
      "文献",
      "年",
      "\u0301",
      "\u00AD",
      "😀",
      "1999",
      "http://",
      "10.1234/",
      "A",
      "Reed, R.",
      "•",
      "²",
      "see ",
      "Appendix",
      "—",
      "。",
      "\u2028"
    };
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      StringBuilder text = new StringBuilder(i % 3 == 0 ? Papers.paper() : "");
      for (int n = random.nextInt(80); n >= 0; n--) {
        text.insert(random.nextInt(text.length() + 1), pieces[random.nextInt(pieces.length)]);
      }
      assertThat(find(text.toString()))
          .allMatch(reference -> !reference.isBlank() && !reference.contains("\n"));
    }
  }
}
