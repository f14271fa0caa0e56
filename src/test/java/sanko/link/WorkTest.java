package sanko.link;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.link.Records.work;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkTest {
  private static final Work ARTICLE =
      work(
          "Okoye, Chidi | 2014 | Measuring fog with fishing nets | Weather Instruments | 41 | 212-229 | 10.5555/fog");

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          Okoye, C. | 2014 | MEASURING FOG WITH FISHING NETS.                          = true
          Okoye, C. | 2013 | Measuring fog with fishing nets | Weather Instrum. | 41 | 212 = true
          Okoye, C. | 2014 | | Weather Instrum. | 41 | 212                             = true
          | | | | | | https://doi.org/10.5555/FOG                                      = true
          Okoye, C. | 2013 | Measuring fog with fishing nets                           = false
          Okoye, C. | 2014 | Measuring fog with fishing nets | Cloud Workshop          = false
          Okoye, C. | 2014 | Measuring fog with fishing nets II                        = false
          Okoye, C. | 2014 | Measuring fog with fishing nets | | | | 10.5555/early     = false
          Okoye, C. | 2014 | Erratum: Measuring fog with fishing nets                  = false
          Varga, P. | 2014 | Measuring fog with fishing nets                           = false
          Varga, P. | 2014 | Another chapter about other things | | | | 10.5555/fog    = false
          Varga, P. | 2014 | Dew | | | | 10.5555/fog                                   = false
          """)
  void knowsDuplicates(String record, boolean same) {
    assertThat(work(record).isSameWork(ARTICLE)).isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          Varga, P.; Okoye, Chidi = Okoye, C.; Lind, M. = true
          Müller, Jürgen          = Juergen Mueller     = true
          van der Berg, A. B.     = Van der Berg, Anna  = true
          髙瀬 美緒               = 高瀬, 美緒          = true
          Wang, Jing              = Wang, Jun           = false
          Wang, J. H.             = Wang, J. K.         = false
          Wang, J.                = Wong, J.            = false
          Wang                    = Wang, J.            = false
          高瀬 美緒               = 高瀬 修             = false
          Anonymous               = Anonymous           = false
          """)
  void knowsSelfCitations(String citing, String cited, boolean self) {
    assertThat(work(citing).sharesAuthor(work(cited))).isEqualTo(self);
    assertThat(work("Quist, B.; ".repeat(40) + citing).sharesAuthor(work(cited))).isEqualTo(self);
  }
}
