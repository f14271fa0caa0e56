package sanko.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.lexicon.Lexicon;
import sanko.text.Tokens;
import sanko.train.synthetic.Markup;

/** Whichever way a corpus draws a field's edges, its tags are cut back into one convention. */
class SegmenterTest {
  private static final Lexicon KEYWORDS = Lexicon.EMPTY.toBuilder().addKeywords().build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
          <editor:In R. Hale (Ed.),> <booktitle:Tides.> <pages:pp. 3-9.> → In <editor:R. Hale> (Ed.), <booktitle:Tides>. pp. <pages:3-9>.
          <editor:Hale ED>, editor → <editor:Hale ED>, editor
          <author:Hale, R.> and <author:Ito, M.,> et al. → <author:Hale, R. and Ito, M., et al.>
          <title:“Why tides?”> <journal:J. Port Sci.,> <volume:V>, <pages:S12> → “<title:Why tides?>” <journal:J. Port Sci.>, <volume:V>, <pages:S12>
          <title:“Slack” water (revisited).> → <title:“Slack” water (revisited)>.
          <marker:[4]> <title:T>. In <booktitle:Proc. Tides> → <marker:[4]> <title:T>. In <conference:Proc. Tides>
          <volume:第3巻>，<pages:12頁> → 第<volume:3>巻，<pages:12>頁
          """)
  void cuesAndSeparatorsStayOutside(String labelled, String expected) {
    LabelledReference reference = Markup.read(labelled);
    Tokens tokens = new Tokens(reference.text());
    int[] tags = Tags.of(reference, tokens);
    assertThat(Segmenter.cut(tokens, token -> tags[token], KEYWORDS))
        .isEqualTo(Markup.read(expected));
  }
}
