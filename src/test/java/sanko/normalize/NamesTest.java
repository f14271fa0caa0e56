package sanko.normalize;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Harrow JA, Pell K-W, Li X | Harrow, J. A.; Pell, K.-W.; Li, X.
      Harrow, J.A., Pell, K., & O'Dwyer, M. | Harrow, J. A.; Pell, K.; O'Dwyer, M.
      J.-P. Harrow, K.Pell and M. McTavish | Harrow, J.-P.; Pell, K.; McTavish, M.
      JA Harrow, DE Pell | Harrow, J. A.; Pell, D. E.
      Harrow, J., K. Pell, and M. Tavish | Harrow, J.; Pell, K.; Tavish, M.
      Harrow, Jane, and Kenneth R. Pell | Harrow, Jane; Pell, Kenneth R.
      Jane Harrow, Kenneth Pell | Harrow, Jane; Pell, Kenneth
      Harrow, Jane/Pell, Kenneth | Harrow, Jane; Pell, Kenneth
      Ruiz Ortega, Maria Elena | Ruiz Ortega, Maria Elena
      Ruiz Ortega, Ainhoa; Pell, K. | Ruiz Ortega, Ainhoa; Pell, K.
      Harrow, Pell and Tavish | Harrow; Pell; Tavish
      HARROW JA, WU X, LI JH, DE SOUZA A | HARROW, J. A.; WU, X.; LI, J. H.; DE SOUZA, A.
      LEE, JA, WU, X | LEE, J. A.; WU, X.
      MARCHAND Claude, Sophie VASSEUR | MARCHAND, Claude; VASSEUR, Sophie
      Marchand (C.-L.) et Vasseur (S.) | Marchand, C.-L.; Vasseur, S.
      van der Molen JH, Berg, K. von, Luc Van Damme | van der Molen, J. H.; von Berg, K.; Van Damme, Luc
      Harrow JA Jr, Pell III K | Harrow, J. A., Jr.; Pell, K., III
      Harrow, Jr., J. A., & Pell, K., Sr. | Harrow, J. A., Jr.; Pell, K., Sr.
      Harrow JR, Petrov IV | Harrow, J. R.; Petrov, I. V.
      Yu. A. Petrov and X. Yu | Petrov, Yu. A.; Yu, X.
      J. Robert Harrow, A. Ruiz Ortega | Harrow, J. Robert; Ruiz Ortega, A.
      João Prado Filho | Prado Filho, João
      Harrow J, Pell K, et al. | Harrow, J.; Pell, K.
      J. Harrow et. al. | Harrow, J.
      HARROW, J. ET AL. | HARROW, J.
      Harrow, J. u.a. | Harrow, J.
      Harrow, J., … Pell, K. | Harrow, J.; Pell, K.
      Harrow, J., . . . Pell, K. | Harrow, J.; Pell, K.
      In: J. Harrow & Ed Pell (eds.), | Harrow, J.; Pell, Ed
      hrsg. von Jane Harrow | Harrow, Jane
      Translated by Jane Harrow | Harrow, Jane
      J. Harrow K. Pell | Harrow, J.; Pell, K.
      Harrow J. Pell K. | Harrow, J.; Pell, K.
      Harrow, J. Pell, K. | Harrow, J.; Pell, K.
      J .Harrow ,K. Stein- berg | Harrow, J.; Steinberg, K.
      M¨uller, K. | Müller, K.
      Петров А.Б., Сидорова В. Г. и др. | Петров, А. Б.; Сидорова, В. Г.
      Press WH, Bank R | Press, W. H.; Bank, R.
      Food and Drug Administration | <Food and Drug Administration>
      U.S. Department of Trade, Industry and Energy | <U.S. Department of Trade, Industry and Energy>
      World Bank and Coastal Survey Agency (CSA) | <World Bank>; <Coastal Survey Agency>
      J. Harrow et al. (ORCA Collaboration) | Harrow, J.; <ORCA Collaboration>
      Harrow J, Pell K; on behalf of the Tide Study Group | Harrow, J.; Pell, K.; <Tide Study Group>
      Pell, K., and Coastal Survey Agency | Pell, K.; <Coastal Survey Agency>
      UNESCO | <UNESCO>
      山田太郎，佐々木花子ほか | 山田, 太郎; 佐々木, 花子
      山田 太郎・林 誠（編） | 山田, 太郎; 林, 誠
      山田太郎 鈴木花子 | 山田, 太郎; 鈴木, 花子
      長谷川，山田ら | 長谷川; 山田
      ジョン・スミス、山田太郎訳 | スミス, ジョン; 山田, 太郎
      国立国会図書館 | <国立国会図書館>
      总务局, 王建国, 欧阳文静, 等 | <总务局>; 王建国; 欧阳文静
      김민수·박지영 외 | 김민수; 박지영
      Harrow, J., 山田太郎 | Harrow, J.; 山田, 太郎
      """)
  void readsLists(String printed, String expected) {
    assertThat(show(Names.parse(printed))).isEqualTo(expected);
  }

  @Test
  void keepsParticleAndSuffixApart() {
    assertThat(Names.parse("J. van der Molen Jr."))
        .containsExactly(new Name("Molen", "J.", "van der", "Jr.", false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Maria Ortega, Ainhoa Itziar | Maria Ortega, Ainhoa Itziar
      Jane Harrow | Harrow, Jane
      山田, 太郎 | 山田, 太郎
      Harrow and Pell | <Harrow and Pell>
      """)
  void readsOneName(String printed, String expected) {
    assertThat(show(List.of(Names.parseOne(printed)))).isEqualTo(expected);
  }

  private static String show(List<Name> names) {
    return names.stream()
        .map(name -> name.organisation() ? "<" + name.family() + ">" : name.inverted())
        .collect(joining("; "));
  }
}
