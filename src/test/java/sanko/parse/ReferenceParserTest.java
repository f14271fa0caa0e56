package sanko.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.Sanko;
import sanko.train.synthetic.Markup;

/** Pins the shipped model on invented references. */
class ReferenceParserTest {
  private static final ReferenceParser PARSER = Sanko.load().parser();
  private static final String PLAIN =
      "Hale, R. (2011). Tides in narrow harbours. Port Science, 4(2), 1-9.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<author:Hale, R., & Ito, M.> (<date:2011>). <title:Tides in narrow harbours>. <journal:Port Science>, <volume:4>(<issue:2>), <pages:11-19>.",
        "<author:Hale R, Ito MK>. <title:Rash from wet ropes>. <journal:J Port Med>. <date:1997>;<volume:31>(<issue:3 Pt 2>):<pages:240-246>.",
        "<marker:[7]> <author:R. Hale and M. Ito>, <journal:Phys. Rev. B> <volume:71>, <pages:1984> (<date:2005>).",
        "<author:Hale R and Ito M> <date:2012> <title:A mirror for cold tunnels> <journal:Class. Quantum Grav.> <volume:29> <pages:045011>",
        "<author:Brandl, Eva/Koch, Jan> (<date:2004>): <title:Häfen im 19. Jahrhundert. Eine Skizze>. In: <editor:Ohm, Ute> (Hrsg.): <booktitle:Stadt und Meer>. <location:Opladen>: <publisher:Leske + Budrich>, S. <pages:33-58>.",
        "<author:PRADO, A. C.; LIMA, R.> <title:Marés e pesca no litoral norte>. <journal:Revista Brasileira de Geografia>, <location:Rio de Janeiro>, v. <volume:12>, n. <issue:3>, p. <pages:40-55>, <date:2015>.",
        "<author:Luc Ferrand>, « <title:Les marées et la ville> », <journal:Revue d'histoire maritime>, n° <issue:14>, <date:2011>, p. <pages:7-29>.",
        "<author:R. Hale>, “<title:Loads on wet ropes>,” <journal:Sci. Rep.>, vol. <volume:9>, <date:2019>, Art. no. <pages:12>.",
        "<author:R. Hale and M. Ito>, “<title:Loads on wet ropes>,” <journal:Advances in Port Engineering>, vol. <volume:2015>, Article ID <pages:481203>, <note:9 pages>, <date:2015>.",
        "<author:Hale R, Ito MK>. <title:Rash from wet ropes>. <journal:J Port Med>. <note:Published online> <date:March 4, 2021>.",
        "<author:Rose Hale>, ‘<title:Tides and the Law of Harbours>’ (<date:2019>) <volume:12> <journal:Coastal Law Review> <pages:101>.",
        "<author:G. Rovere>, <title:Il porto antico>, <location:Bologna>, <publisher:Il Mulino>, <date:1998>.",
        "<author:海野光，島田恵>：<title:潮位記録の自動読み取り>，<journal:情報処理学会論文誌>，Vol.<volume:51>，No.<issue:3>，pp.<pages:210-219>（<date:2010>）．",
        "<author:浜口洋>（<date:1998>）「<title:港の成立>」<editor:磯部正>編『<booktitle:海の歴史>』<publisher:吉川弘文館>，<pages:15-40>頁．"
      })
  void labelsEachField(String marked) {
    LabelledReference expected = Markup.read(marked);
    assertThat(PARSER.parse(expected.text()).labelled()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We then measured the water level at each of the four stations twice a day.",
        "The results, shown in Table 2, were stable until 2010 and fell afterwards.",
        "qwe rty 77 zzxc vb",
        "12 0.45 0.31 7.2"
      })
  void doubtsWhatIsNoReference(String text) {
    assertThat(PARSER.parse(text).confidence()).isLessThan(0.3);
    assertThat(PARSER.parse(PLAIN).confidence()).isGreaterThan(0.8);
  }

  @Test
  void keepsWhatItCannotParseAndSaysWhy() {
    String endless = "a ".repeat(ReferenceParser.MAX_CHARACTERS);
    assertThat(PARSER.parse(endless).problem()).isEqualTo("longer than 100000 characters");
    assertThat(PARSER.parse(endless).labelled().text()).isEqualTo(endless);
    assertThat(PARSER.parse(" — ").problem()).isEqualTo("no words");
  }

  @Test
  void readsTheAuthorsOfALargeCollaboration() {
    String authors = "R. Hale, M. Ito, J. Brandl, ".repeat(1000) + "and L. Ferrand";
    LabelledReference parsed = PARSER.parse(authors + ", Phys. Rev. D 71, 112 (2005).").labelled();
    assertThat(parsed.text(parsed.segments().get(0))).isEqualTo(authors);
  }

  @Test
  void aLongListKeepsItsOrder() {
    List<String> texts =
        IntStream.range(0, 450).mapToObj(i -> i % 7 == 0 ? "Note " + i : PLAIN + i).toList();
    assertThat(PARSER.parseList(texts)).map(parse -> parse.labelled().text()).isEqualTo(texts);
  }

  @Test
  void threadsGetTheSameAnswer() {
    Parse alone = PARSER.parse(PLAIN);
    assertThat(IntStream.range(0, 500).parallel().mapToObj(i -> PARSER.parse(PLAIN)))
        .containsOnly(alone);
  }
}
