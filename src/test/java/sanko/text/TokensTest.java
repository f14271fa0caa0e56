package sanko.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokensTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
          Hale, R.-J. (2011a). → Hale|R|J|2011|a
          Phys. Rev. D51, 12–19 → Phys|Rev|D|51|12|19
          McKay andR. MacLeod, detectorsNucl. arXiv → McKay|and|R|MacLeod|detectors|Nucl|arXiv
          Kovaˇc, M¨uller → Kovaˇc|M¨uller
          doi:10.5555/a.b-1(2). See www.example.org/x?y=1, too → doi|10.5555/a.b-1(2)|See|www.example.org/x?y=1|too
          港のデータ分析，第十二巻第三号 → 港|の|データ|分析|第十二巻|第三号
          2019年5月東京，２３頁 → 2019|年|5|月|東京|２３|頁
          https://example.jp/a（参照） → https://example.jp/a|参照
          𠮷田の研究 → 𠮷田|の|研究
          """)
  void cutsAtDelimitersAndChangesOfScript(String text, String expected) {
    Tokens tokens = new Tokens(text);
    assertThat(IntStream.range(0, tokens.count()).mapToObj(tokens::word))
        .containsExactly(expected.split("\\|", -1));
  }

  @Test
  void keepsOffsets() {
    Tokens tokens = new Tokens(" “Ab” 12.");
    assertThat(List.of(tokens.start(0), tokens.end(0), tokens.start(1), tokens.end(1)))
        .containsExactly(2, 4, 6, 8);
    assertThat(List.of(tokens.gapStart(2), tokens.gapEnd(2))).containsExactly(8, 9);
  }

  @Test
  void hashesAreBlindToCaseAccentsAndWidth() {
    assertThat(List.of("MÜLLER", "Mu\u0308ller", "M¨uller", "ｍｕｌｌｅｒ"))
        .allMatch(word -> Hashes.folded(word) == Hashes.folded("muller"));
    assertThat(Hashes.folded("がす")).isNotEqualTo(Hashes.folded("かす"));
  }

  @Test
  void tokensOfRandomTextAreInOrderAndHoldEveryLetter() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(60, 0, random.nextBoolean() ? 0x250 : 0xFFFF).forEach(c -> text.append((char) c));
      Tokens tokens = new Tokens(text.toString());
      for (int token = 0; token <= tokens.count(); token++) {
        assertThat(text.substring(tokens.gapStart(token), tokens.gapEnd(token)).chars())
            .noneMatch(c -> Chars.isLetterOrDigit((char) (int) c));
      }
    }
  }
}
