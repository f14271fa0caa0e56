package sanko.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLType;
import de.undercouch.citeproc.helper.json.JsonLexer;
import de.undercouch.citeproc.helper.json.JsonParser;
import de.undercouch.citeproc.ris.RISParser;
import de.undercouch.citeproc.ris.RISReference;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.jbibtex.BibTeXEntry;
import org.jbibtex.BibTeXParser;
import org.jbibtex.Key;
import org.junit.jupiter.api.Test;
import sanko.SankoException;
import sanko.normalize.Field;
import sanko.normalize.Reference;
import sanko.normalize.Tagged;

/** Each format is read back by another project's reader. */
class FormatTest {
  private static final String TITLE = "=50% of DNA & {more\\ #1_a ~ \"x\" 潮";
  private static final Reference ARTICLE =
      Tagged.reference(
              "{author:van Pell K Jr; Food and Tide Agency}.\n{journal:Sea Res} {date:1990 May 4};{volume:4}({issue:2}):{pages:10-9}. {doi:10.5555/a_b}")
          .toBuilder()
          .set(Field.TITLE, TITLE)
          .build();

  @Test
  void cslKeepsEveryField() {
    Reference.Builder full = ARTICLE.toBuilder().problem("too long");
    for (Field field : Field.values()) {
      full.set(field, field.name());
    }
    assertThat(CslJson.fromJson(CslJson.toJson(full.build(), "1", Map.of("target", "t"))))
        .isEqualTo(full.build());
  }

  @Test
  void cslIsReadByCiteproc() throws IOException {
    CSLItemData item =
        CSLItemData.fromJson(
            new JsonParser(new JsonLexer(new StringReader(write(Format.CSL)))).parseObject());
    assertThat(item.getType()).isEqualTo(CSLType.ARTICLE_JOURNAL);
    assertThat(item.getTitle()).isEqualTo(TITLE);
    assertThat(item.getAuthor()[0].getNonDroppingParticle()).isEqualTo("van");
    assertThat(item.getAuthor()[1].getLiteral()).isEqualTo("Food and Tide Agency");
    assertThat(item.getIssued().getDateParts()[0]).containsExactly(1990, 5, 4);
  }

  @Test
  void brokenCslIsOneLine() {
    assertThatThrownBy(() -> CslJson.fromJson("{\"author\": 3}"))
        .isInstanceOf(SankoException.class)
        .hasMessage("not a CSL-JSON item: expected [");
  }

  @Test
  void bibtexIsReadByJbibtex() throws Exception {
    Map<Key, BibTeXEntry> entries =
        new BibTeXParser()
            .parse(new StringReader("@string{may=\"May\"}" + write(Format.BIBTEX)))
            .getEntries();
    assertThat(entries.keySet()).map(Key::getValue).containsExactly("pell1990", "pell1990-2");
    BibTeXEntry entry = entries.get(new Key("pell1990"));
    assertThat(List.of("author", "title", "pages", "doi"))
        .map(name -> entry.getField(new Key(name)).toUserString())
        .containsExactly(
            "van Pell, Jr., K. and {Food and Tide Agency}",
            "=50\\% of {DNA} \\& \\textbraceleft{}more\\textbackslash{} \\#1\\_a \\textasciitilde{} \"x\" 潮",
            "10--19",
            "10.5555/a_b");
  }

  @Test
  void risIsReadByCiteproc() throws IOException {
    List<RISReference> records =
        new RISParser().parse(new StringReader(write(Format.RIS))).getReferences();
    assertThat(records).hasSize(2);
    assertThat(records.get(0).getTitle()).isEqualTo(TITLE);
    assertThat(records.get(0).getAuthors())
        .containsExactly("van Pell, K., Jr.", "Food and Tide Agency,");
    assertThat(records.get(0).getEndPage()).isEqualTo("19");
  }

  @Test
  void tableCellsStayText() throws IOException {
    List<String> rows = write(Format.TABLE).lines().toList();
    assertThat(rows).hasSize(3).allMatch(row -> row.split("\t", -1).length == 13);
    assertThat(rows.get(1)).contains("\t1990\t\"'=50% of");
  }

  private static String write(Format format) throws IOException {
    StringWriter text = new StringWriter();
    try (ReferenceWriter writer = format.open(text)) {
      writer.write(ARTICLE);
      writer.write(ARTICLE);
    }
    return text.toString();
  }
}
