package sanko.train;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.SankoException;
import sanko.normalize.Tagged;
import sanko.parse.LabelledReference;
import sanko.train.data.TaggedLine;

class LabelledFilesTest {
  private static final LabelledReference EXPECTED =
      Tagged.labelled("{author:Pell K, Lund A} {title:Salt & sand} {journal:Sea Res} {pages:3-9}");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"segments\": [[\"author\", \"Pell K, Lund A\"], [null, \" \"], [\"TITLE\", \"Salt & sand\"], [null, \" \"], [\"journal\", \"Sea Res\"], [null, \" \"], [\"pages\", \"3-9\"]]}\r\n\r\n",
        "<author> Pell K, Lund A </author> <title> Salt & sand </title> <journal> Sea Res </journal> <pages> 3-9 </pages>",
        "<dataset><sequence>\n <author>Pell K, Lund A</author>\n <title>Salt &amp; sand</title><journal>Sea Res</journal><pages>3-9</pages></sequence></dataset>",
        "<TEI xmlns='http://www.tei-c.org/ns/1.0'><bibl><author>Pell K, Lund A</author> <title level='a'>Salt &amp;<lb/><hi>sand</hi></title> <title level='j'>Sea Res</title> <biblScope unit='page'>3-9</biblScope></bibl></TEI>",
        "<!DOCTYPE article SYSTEM 'absent.dtd'><article><mixed-citation publication-type='journal'><name><surname>Pell</surname><given-names>K</given-names></name><string-name>Lund A</string-name> <article-title>Salt &amp; <italic>sand</italic></article-title><source>Sea Res</source> <fpage>3</fpage><lpage>9</lpage></mixed-citation></article>"
      })
  void readsEveryFormatInAnyEncoding(String content) throws IOException {
    assertThat(read(content)).containsExactly(EXPECTED);
    assertThat(
            LabelledFiles.read(List.of(Files.writeString(folder.resolve("wide"), content, UTF_16))))
        .containsExactly(EXPECTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"segments": []}~{"segments": [["autor", "x"]]} | , line 2: unknown label "autor"
      {"segments": []}~{"segm | , line 2: broken JSON
      <title>x</title>~~<author>x<title>y</title> | , line 3: <author> is not closed
      Pell K. Tides. 1990. | , line 1: no tag such as <author>
      <dataset>~<sequence><autor>x</autor></sequence></dataset> | , line 2: unknown label "autor"
      <dataset>~<sequence>~<title>x</sequence></dataset> | , line 3: broken XML
      <ref><element-citation><year>1990</year></element-citation></ref> | : no labelled references; <element-citation>
      `` | : no labelled references
      """)
  void namesTheFileAndLineOfAFault(String content, String message) {
    assertThatThrownBy(() -> read(content.replace('~', '\n')))
        .isInstanceOf(SankoException.class)
        .hasMessageStartingWith(folder.resolve("labels") + message);
  }

  @Test
  void resolvesNoExternalEntity() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "not for training");
    String xml =
        "<!DOCTYPE d [<!ENTITY e SYSTEM '%s'>]><d><sequence><title>&e;</title></sequence></d>"
            .formatted(other.toUri());
    assertThatThrownBy(() -> read(xml))
        .isInstanceOf(SankoException.class)
        .hasMessageContaining("the entity &e; needs a DTD");
  }

  @Test
  void aTaggedLineKeepsMarkupInItsText() {
    LabelledReference reference =
        Tagged.labelled("{title:On <i>Ulva</i> & pH < 7}, <{url:http://example.org}>");
    assertThat(TaggedLine.read(TaggedLine.write(reference))).isEqualTo(reference);
  }

  private List<LabelledReference> read(String content) throws IOException {
    return LabelledFiles.read(List.of(Files.writeString(folder.resolve("labels"), content)));
  }
}
