package sanko.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;
import sanko.text.Hashes;
import sanko.text.Tokens;
import sanko.train.OddStyle;

/** Users' models must go on working, so what each feature set extracts can never change. */
class StoredParserTest {
  private static final List<String> TEXTS =
      List.of(
          "[3] Quill, A., & van Lund, B. (1998a). “Tides of the north-east coast.” Pell Notes, vol. 12(3), pp. 101–118. https://doi.org/10.5555/12345678",
          "Marsh JA et al. Dunes. In: Harrow T (ed.) Proc. 4th Conf. on Shoals; Bergen: Fjord Press, May 2004, ii",
          "霧島花子・海野太郎（平成15年）「霧網の研究」『島嶼気象学会誌』第15巻第1号，1-14頁。");

  /** Sanko 0.1.0 trained it on {@link OddStyle}, with a dictionary of a few words. */
  private static ModelFile stored() throws IOException {
    try (InputStream in = StoredParserTest.class.getResourceAsStream("version-1.sanko")) {
      return ModelFile.read(in, "mine.sanko");
    }
  }

  @Test
  void aModelOfTheFirstReleaseParsesAsItDid() throws IOException {
    LabelledReference unseen = OddStyle.references(100, 101).get(0);
    assertThat(ReferenceParser.read(stored()).parse(unseen.text()).labelled()).isEqualTo(unseen);
    assertThat(digests(ReferenceParser.read(stored())))
        .containsExactly(7427475336241394671L, -2962143387231485869L, 1523789856156488726L);
  }

  @Test
  void aLeanModelKeepsItsFeatures() throws IOException {
    ModelFile lean = ReferenceParser.read(stored()).withFeatures(FeatureSet.LEAN).toFile();
    assertThat(digests(ReferenceParser.read(lean)))
        .containsExactly(6888209568805028810L, -2818088885051998024L, -3829874126072347058L);
  }

  @Test
  void aLaterFeatureSetIsRefused() throws IOException {
    ModelFile later = stored().with("parser.version", new ModelWriter().number(3));
    assertThatThrownBy(() -> ReferenceParser.read(later))
        .hasMessage("mine.sanko: this parser model needs a later Sanko");
  }

  private static List<Long> digests(ReferenceParser parser) {
    return TEXTS.stream()
        .map(
            text ->
                Arrays.stream(parser.features(new Tokens(text)).byPosition())
                    .mapToLong(hashes -> Arrays.stream(hashes).sum())
                    .reduce(0, Hashes::mix))
        .toList();
  }
}
