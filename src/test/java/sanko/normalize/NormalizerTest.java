package sanko.normalize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.format.CslJson;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;

class NormalizerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      emptyValue = "",
      textBlock =
          """
      {pages:pp. 1182 – 9.} | PAGES | 1182-1189
      {pages:S14-9} | PAGES | S14-S19
      {pages:L74} | PAGES | L74
      {pages:412S–7S} | PAGES | 412S-417S
      {pages:e00412-19} | PAGES | e00412-19
      {pages:12:1--12:30} | PAGES | 12:1-12:30
      {pages:S. 3-5, 19 f.} | PAGES | 3-5, 19
      {pages:Art. no. 055012 (14pp)} | PAGES | 055012
      {pages:xi–xiv} | PAGES | xi-xiv
      {pages:一二三―一四〇頁} | PAGES | 123-140
      {pages:１２～１９} | PAGES | 12-19
      {title:Tides}, {pages:310} pp. | PAGES | ``
      {volume:17(4)} | ISSUE | 4
      {volume:17.4} | VOLUME | 17
      {volume:vol. 17, no. 4,} | ISSUE | 4
      {volume:9. Jg., H. 2} | VOLUME | 9
      {volume:17 Suppl 2} | ISSUE | Suppl 2
      {volume:17(4):20-31} | PAGES | 20-31
      {volume:第二十三巻第四号} | VOLUME | 23
      {volume:第二十三巻第四号} | ISSUE | 4
      {volume:E88-A} | VOLUME | E88-A
      {volume:V} | VOLUME | V
      {volume:3}({issue:Suppl. 1}) | ISSUE | Suppl. 1
      {journal:Phys. Lett}. {volume:B212} | CONTAINER | Phys. Lett. B
      {journal:Phys. Lett.} {volume:212B} | VOLUME | 212
      {journal:J. Mol. Biol}. {volume:3} | CONTAINER | J. Mol. Biol.
      {journal:Mol. Cell.} | CONTAINER | Mol. Cell
      {booktitle:In: Harbour Studies,} | CONTAINER | Harbour Studies
      {journal:In Vitro Biology} | CONTAINER | In Vitro Biology
      “{title:Why do tides turn}?” | TITLE | Why do tides turn?
      {title:“Tides in the U.S.,”} | TITLE | Tides in the U.S.
      {title:Tides (second series}). | TITLE | Tides (second series)
      ““{title:Low water” and its rivals},” | TITLE | “Low water” and its rivals
      {title:「潮汐の研究」} | TITLE | 潮汐の研究
      {title:潮汐研究[J]} | TITLE | 潮汐研究
      {title:Efﬁcient mea- surement of large- scale pre- and post-war ﬂows} | TITLE | Efficient measurement of large-scale pre- and post-war flows
      {title:A non-linear classifi-cation} | TITLE | A non-linear classification
      doi: {doi:10.5555/ tide.2019. 04} PMID: 123456 | DOI | 10.5555/tide.2019.04
      doi: {doi:10.5555/tide.4} PMID: 123456 | PMID | 123456
      {url:https://doi.org/10.5555%2FS01(97)4}. | DOI | 10.5555/S01(97)4
      {note:(see doi:10.5555/tide.4).} | DOI | 10.5555/tide.4
      {url:https://example.org/doi/10.5555/tide.4/full} | DOI | 10.5555/tide.4
      {url:Available at <http ://example.org/a/ b_(c)>.} | URL | http://example.org/a/b_(c)
      {url:http://example.org/a (accessed 2019)} | URL | http://example.org/a
      {identifier:arXiv : 1602. 00317v2 [cs.DL]} | ARXIV | 1602.00317
      {journal:CoRR} {volume:abs/1602.00317} | ARXIV | 1602.00317
      {note:[math.AG/0211007]} | ARXIV | math/0211007
      {date:2012.1034} | ARXIV | ``
      ISBN-13: {identifier:978-0-00-000000-2} | ISBN | 9780000000002
      {identifier:ISBN 0-00-000006-x} | ISBN | 000000006X
      {doi:10.5555/tide.2019.04}. 007 | DOI | 10.5555/tide.2019.04.007
          {doi:10.5555/tide.4}. 2019 | DOI | 10.5555/tide.4
          {url:http://example.org/a/} b/c.html | URL | http://example.org/a/b/c.html
          {journal:Sea Res}, {note:Art. no. 88012}. | PAGES | 88012
          {identifier:TR-88-4} | IDENTIFIER | TR-88-4
      PMCID: {identifier:PMC123456} | IDENTIFIER | ``
      """)
  void cleansFields(String tagged, Field field, String expected) {
    assertThat(Tagged.reference(tagged).get(field)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {date:(1998b).} | 1998 | 0 | 0
      {date:Sept. 14-16, 1998} | 1998 | 9 | 14
      {date:3 de marzo de 1998} | 1998 | 3 | 3
      {date:1998-02-31} | 1998 | 2 | 0
      {date:14.9.1998} | 1998 | 9 | 14
      {date:03/04/1998} | 1998 | 0 | 0
      {date:2003-04} | 2003 | 0 | 0
      {date:昭和六十二年十月} | 1987 | 10 | 0
      {date:平成元年} | 1989 | 0 | 0
      {date:二〇〇四年} | 2004 | 0 | 0
      {date:n.d.} | 0 | 0 | 0
      ({date:1998}) {title:Tides}, {date:May 4} | 1998 | 5 | 4
      {title:Tides}. Accessed {date:4 May 2020} | 0 | 0 | 0
      {title:Tides}. In {conference:Proc. TIDE 2011} | 2011 | 0 | 0
      """)
  void readsDates(String tagged, int year, int month, int day) {
    assertThat(Tagged.reference(tagged).issued()).isEqualTo(new Issued(year, month, day));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {title:A thesis on tides}. {journal:Tide Res} | JOURNAL_ARTICLE
      {title:Tides}. In {booktitle:Proc. of the Tide Workshop} | CONFERENCE_PAPER
      {title:Tides}. In {booktitle:The Sea}. {publisher:Quay} | CHAPTER
      {title:A report on tides}. {publisher:Quay} | BOOK
      {title:Tides}. {note:PhD thesis}, {institution:Quay University} | THESIS
      {title:潮汐}, {institution:港大学}{note:修士論文} | THESIS
      {title:Tides}. Tech. Rep. {identifier:88-4} | REPORT
      {title:Tides}. {url:http://example.org} | WEB_PAGE
      {title:Tides}. {journal:arXiv preprint arXiv:1602.00317} | OTHER
      """)
  void derivesTheType(String tagged, ReferenceType type) {
    assertThat(Tagged.reference(tagged).type()).isEqualTo(type);
  }

  @Test
  void survivesAnyLabellingOfAnyText() {
    String[] pieces = {
      "10.",
      "5555",
      "/",
      "1602",
      ".",
      " ",
      "  ",
      ",",
      "-",
      "- ",
      "(",
      ")",
      "[",
      "]",
      "“",
      "\"",
      "'",
      "J",
      "JA",
      "van",
      "et al",
      "Jr",
      "and",
      "In",
      "pp",
      "vol",
      "ISBN",
      "http",
      "Group",
      "ibid",
      "———",
      "山田",
      "・",
      "十",
      "昭和",
      "ら",
      "ア",
      "김",
      "¨",
      "\u00AD",
      "\uD840\uDC0B",
      "%2",
      "Pell",
      ":",
      "u.a",
      "&",
      "=",
      "9807001",
      "第",
      "巻",
      "\n",
      "ß"
    };
    Random random = new Random(1);
    Facets facets = Facets.standard();
    Parse first = Tagged.parse("{author:Pell K}. {title:Tides}");
    for (int round = 0; round < 30_000; round++) {
      LabelledReference.Builder builder = new LabelledReference.Builder();
      for (int segments = random.nextInt(4); segments > 0; segments--) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(7), 0, pieces.length).forEach(i -> text.append(pieces[i]));
        int label = random.nextInt(Label.values().length + 8) - 4;
        builder.add(
            label >= Label.values().length ? null : List.of(Label.values()).get(Math.max(label, 0)),
            text.toString());
      }
      Parse parse = new Parse(builder.build(), 0.5, null);
      Reference reference = Normalizer.normalizeList(List.of(first, parse)).get(1);
      assertThat(reference.raw()).isEqualTo(parse.labelled().text());
      assertThat(CslJson.fromJson(CslJson.toJson(reference, "1"))).isEqualTo(reference);
      assertThat(reference.pages()).startsWith(reference.firstPage());
      assertThat(facets.journal(reference)).isEqualTo(facets.journal(reference).strip());
      assertThat(facets.journal(reference.raw())).doesNotContain("\n");
      assertThat(facets.author(Names.parseOne(reference.raw()))).doesNotContain("\n");
      reference
          .authors()
          .forEach(name -> assertThat(facets.author(name)).as(reference.raw()).isNotEmpty());
    }
  }
}
