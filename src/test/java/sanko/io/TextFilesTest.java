package sanko.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.find.Papers;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, é",
    "UTF-8, 潮位 😀",
    "UTF-16LE, Müller and the tide gauges",
    "UTF-16BE, Müller and the tide gauges",
    "windows-1252, Müller’s “Gezeiten” – a study of the tides in the harbour",
    "windows-31j, ①浜野澄子：内湾における砂州の季節的な移動について，港湾研究",
    "EUC-JP, 浜野澄子：内湾における砂州の季節的な移動について，港湾研究"
  })
  void readsEachEncodingHoweverLateItShows(String encoding, String words) throws IOException {
    for (String text : new String[] {words, Papers.BODY.repeat(600) + words}) {
      assertThat(read(text, encoding)).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
  void dropsTheByteOrderMark(String encoding) throws IOException {
    assertThat(read("\uFEFF文献", encoding)).isEqualTo("文献");
  }

  private static String read(String text, String encoding) throws IOException {
    return TextFiles.read(new ByteArrayInputStream(text.getBytes(Charset.forName(encoding))));
  }
}
