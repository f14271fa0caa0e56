package sanko.link;

import static org.assertj.core.api.Assertions.assertThat;
import static sanko.link.Records.record;
import static sanko.link.Records.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Reference;

class CatalogueTest {
  private static final String WORK =
      "Okoye, Chidi; Brandt, Lutz | 2014 | Measuring fog with fishing nets";
  private static final String ARTICLE = WORK + " | Weather Instruments | 41 | 212-229";
  private static final String TALK = WORK + " | Proceedings of the Workshop on Clouds | | 5-9";

  @Test
  void linksPrintedReferences() {
    Catalogue catalogue = Catalogue.of(List.of(record("article", ARTICLE), record("talk", TALK)));
    List<String> printed =
        List.of(
            "Okoye C, Brandt L. Measuring fog with fishing nets. Weather Instrum. 2014;41:212-29.",
            "C. Okoye and L. Brandt, Weather Instrum. 41, 212 (2014).",
            "Okoye, C., & Brandt, L. (2014). Measuring fog with fishing nets. In Proceedings of the Workshop on Clouds (pp. 5-9).");
    assertThat(printed.stream().map(text -> catalogue.match(Sanko.load().parse(text)).target()))
        .containsExactly("article", "article", "talk");
  }

  @Test
  void linksNeitherOfTwoVersionsThatFitEqually() {
    Decision decision =
        Catalogue.of(List.of(record("article", ARTICLE), record("talk", TALK)))
            .match(reference(WORK));
    assertThat(decision.targets()).isEmpty();
    assertThat(decision.score()).isZero();
    assertThat(decision.explanation())
        .containsExactly("two different works fit about equally well");
  }

  @Test
  void duplicatesShareALinkInAnyOrder() {
    List<Publication> records =
        new ArrayList<>(
            List.of(
                record("b", ARTICLE),
                record("a", ARTICLE),
                record("bare", WORK),
                record("talk", TALK)));
    for (int seed = 0; seed < 10; seed++) {
      Collections.shuffle(records, new Random(seed));
      assertThat(Catalogue.of(records).match(reference(ARTICLE)).targets())
          .extracting(Work::id)
          .containsExactly("a", "b", "bare");
    }
  }

  @Test
  void explainsAndRanksLinks() {
    Catalogue catalogue = Catalogue.of(List.of(record("article", ARTICLE)));
    Decision weak =
        catalogue.match(reference("Okoye, C. | 2015 | Measuring fog with fishing nets"));
    assertThat(weak.explanation())
        .containsExactly(
            "+13 title: the same",
            "+7 first author: the same",
            "-1 year: off by one",
            "= 19; a link needs 16");
    assertThat(weak.score())
        .isBetween(0.5, 0.9)
        .isLessThan(catalogue.match(reference(ARTICLE)).score());
  }

  @Test
  void aLaterRecordReplacesOneWithItsId() {
    Catalogue catalogue = Catalogue.of(List.of(record("x", ARTICLE), record("x", TALK)));
    assertThat(catalogue.match(reference(ARTICLE)).target()).isNull();
    assertThat(catalogue.match(reference(TALK)).target()).isEqualTo("x");
  }

  @Test
  void anIdMayBeTheIdentifier() {
    Catalogue catalogue =
        Catalogue.of(
            List.of(
                record("PMID:4711", ""),
                record("https://doi.org/10.5555/Fog", ""),
                record("x", "| | | | | | 10.48550/arXiv.2101.00042")));
    assertThat(catalogue.match(citing(Field.PMID, "4711")).target()).isEqualTo("PMID:4711");
    assertThat(catalogue.match(citing(Field.DOI, "10.5555/fog")).target())
        .isEqualTo("https://doi.org/10.5555/Fog");
    assertThat(catalogue.match(citing(Field.ARXIV, "2101.00042")).target()).isEqualTo("x");
  }

  private static Reference citing(Field identifier, String value) {
    return Reference.builder(value).set(identifier, value).build();
  }

  @Test
  void findsOneOfALongSeries() {
    String part =
        "Okoye, C. | 2014 | Reports from the northern fog station, number %d, with tables of winds and tides";
    List<Publication> series =
        IntStream.range(0, 3 * Linker.MAX_HOLDERS)
            .mapToObj(n -> record("n" + n, part.formatted(n)))
            .toList();
    assertThat(Catalogue.of(series).match(reference(part.formatted(40))).target()).isEqualTo("n40");
  }

  @Test
  void survivesAnyText() {
    String[] pieces = {
      "Okoye",
      ", ",
      ". ",
      " ",
      "2014",
      "0",
      "41",
      "L",
      "-",
      "ii",
      "fog",
      "α",
      "ъ",
      "ー",
      "霧",
      "第",
      "回",
      "ﬁ",
      "\u0301",
      "\ud800",
      "𠮷",
      "(",
      "reply",
      "9".repeat(25),
      "th",
      "the",
      "<i>",
      "\\",
      "́ͅ",
      "ﾞ"
    };
    Random random = new Random(1);
    for (int round = 0; round < 4000; round++) {
      StringBuilder line = new StringBuilder();
      for (int part = 0; part < 7; part++) {
        random
            .ints(part == 1 ? 0 : random.nextInt(6), 0, pieces.length)
            .forEach(i -> line.append(pieces[i]));
        line.append('|');
      }
      String fields = line.toString();
      Work work = Records.work(fields);
      Work other =
          Records.work(fields.replaceFirst(Pattern.quote(pieces[round % pieces.length]), ""));
      Reference reference =
          round % 2 == 0 ? reference(fields) : Sanko.load().parse(fields.replace('|', ' '));
      Decision decision = Linker.decide(Citation.of(reference), List.of(other));
      assertThat(decision.target() != null)
          .isEqualTo(Linker.plausible(Citation.of(reference), other));
      assertThat(Citation.of(reference).keys()).doesNotHaveDuplicates();
      assertThat(work.keys()).doesNotHaveDuplicates();
      assertThat(work.isSameWork(other)).as(fields).isEqualTo(other.isSameWork(work));
      assertThat(work.sharesAuthor(other)).as(fields).isEqualTo(other.sharesAuthor(work));
    }
  }
}
