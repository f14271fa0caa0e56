package sanko.normalize;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.parse.Parse;

class RepeatsTest {
  private static final Parse FIRST =
      Tagged.parse(
          "{author:K. Pell and J. Harrow}, {title:Tides}, {journal:Sea Res} {volume:4}, {pages:10} ({date:1990})");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ———. {date:1995}. {title:Waves} | Pell+Harrow/Waves////1995
      {author:______.} {date:1995}. {title:Waves} | Pell+Harrow/Waves////1995
      {author:———, and M. Tavish}. {title:Waves} | Pell+Tavish/Waves////0
      {author:Ders.} ({date:1995}): {title:Waves} | Pell+Harrow/Waves////1995
      同『{title:波}』 | Pell+Harrow/波////0
      – {author:M. Tavish}, {title:Waves} | Tavish/Waves////0
      {title:Dies irae} | /Dies irae////0
      [{marker:7}] {title:Ibid}., p. {pages:14}. | Pell+Harrow/Tides/Sea Res/4/14/1990
      {author:Ebd.} | Pell+Harrow/Tides/Sea Res/4/10/1990
      同上、{pages:一四}頁 | Pell+Harrow/Tides/Sea Res/4/14/1990
      {author:M. Tavish}, {journal:ibid}. {volume:6}, {pages:77} ({date:1992}) | Tavish//Sea Res/6/77/1992
      {author:M. Tavish}, ibid., {pages:77} | Tavish//Sea Res/4/77/1990
      {author:Pell}, {note:op. cit}., p. {pages:12} | Pell+Harrow/Tides/Sea Res/4/12/1990
      {author:M. Tavish}, {journal:Reef} {volume:1} [Erratum-ibid. 2] | Tavish//Reef/1//0
      """)
  void takesValuesFromTheReferenceBefore(String tagged, String expected) {
    Parse parse = Tagged.parse(tagged);
    Reference second = Normalizer.normalizeList(List.of(FIRST, parse)).get(1);
    String authors = second.authors().stream().map(Name::family).collect(joining("+"));
    assertThat(
            String.join(
                "/",
                authors,
                second.title(),
                second.container(),
                second.volume(),
                second.pages(),
                "" + second.year()))
        .isEqualTo(expected);
    assertThat(second.raw()).isEqualTo(parse.labelled().text());
  }
}
