package sanko.normalize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.SankoException;

class FacetsTest {
  private final Facets facets = Facets.standard();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Smith, J. A. | Smith, J.A./JA Smith/SMITH JA/John A. Smith/J. A. Smith Jr.
      McDonald, R. | MCDONALD R/R. McDonald/Mcdonald, Ruth
      van der Berg, J. P. | Van Der Berg JP/Berg, J.-P. van der/VAN DER BERG, Jan Pieter
      Muller, K. | Müller K/K. Muller
      O'Neill, T. | O’NEILL T/T. O'Neill
      山田太郎 | 山田 太郎/山田太郎
      World Health Organization | WORLD HEALTH ORGANIZATION/The World Health Organization
      """)
  void groupsAuthors(String value, String spellings) {
    for (String printed : spellings.split("/", -1)) {
      assertThat(Names.parse(printed)).map(facets::author).as(printed).containsExactly(value);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      J Biol Chem | J. Biol. Chem./J Biol Chem/The Journal of biological chemistry/JOURNAL OF BIOLOGICAL CHEMISTRY
      Proc Natl Acad Sci USA | PNAS/Proc. Natl. Acad. Sci. U.S.A./Proceedings of the National Academy of Sciences
      Phys Rev D | Phys.Rev.D/PhysicalReviewD/Physical Review D: Particles and Fields/PRD
      Br J Cancer | British Journal of Cancer/Brit. J. Cancer/Br J Cancer
      J Neurosci | J. Neurosci./The Journal of neuroscience : the official journal of a society
      Nature | Nature (London)/NATURE
      eLife | Elife/eLife/ELIFE
      Annu Rev Biochem | Ann. Rev. Biochem./Annual Review of Biochemistry
      J Isl Stud | Journal of Island Studies/J. Isl. Stud.
          J Quaggol | Journal of Quaggology/J. Quaggol.
      電子情報通信学会論文誌 D | 信学論(D)/電子情報通信学会論文誌Ｄ
      """)
  void groupsJournals(String value, String spellings) {
    assertThat(spellings.split("/", -1)).extracting(facets::journal).containsOnly(value);
  }

  @Test
  void keepsJournalsApart() {
    List<String> names =
        List.of(
            "J. Phys.",
            "J. Physiol.",
            "J. Phys. A",
            "J. Phys. B",
            "Genetics",
            "Genes",
            "Cell",
            "Cells");
    assertThat(names).map(facets::journal).doesNotHaveDuplicates();
  }

  @Test
  void groupsTheYearsOfAConferenceAndLeavesBooksOut() {
    assertThat(
            facets.journal(
                Tagged.reference(
                    "{booktitle:Proceedings of the 12th International Conference on Tides (TIDE 2011)}")))
        .isEqualTo(facets.journal(Tagged.reference("{conference:Fifth Int. Conf. Tides}")))
        .isEqualTo("Int Conf Tides");
    assertThat(facets.journal(Tagged.reference("{title:Tides}. In {booktitle:The Sea}"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tide Research Letters\tTRL",
        "\uFEFFTide Research Letters = TRL ",
        "\"Tide Research Letters\",\"TRL\"",
        "Tide Research Letters;TRL;",
        "TRL, T. R. L. => Tide Research Letters"
      })
  void takesAUsersSynonyms(String line) {
    Facets own = Facets.withSynonyms(List.of("# ours, for now", "", line), "own.txt");
    assertThat(List.of("trl", "Tide Res. Lett."))
        .map(own::journal)
        .containsOnly("Tide Research Letters");
  }

  @Test
  void aUsersNameReplacesTheShippedOne() {
    assertThat(Facets.withSynonyms(List.of("The Astrophysical Journal"), "own.txt").journal("ApJ"))
        .isEqualTo("The Astrophysical Journal");
  }

  @Test
  void refusesANameOfTwoJournals() {
    assertThatThrownBy(() -> Facets.withSynonyms(List.of("Tides|T", "Trenches|T"), "own.txt"))
        .isInstanceOf(SankoException.class)
        .hasMessage("own.txt: \"T\" is a name of both \"Tides\" and \"Trenches\"");
  }
}
