package sanko.train.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.train.OddStyle;
import sanko.train.embed.EmbeddingSettings.Architecture;
import sanko.train.embed.EmbeddingSettings.Method;

class EmbeddingsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"WORD2VEC, CBOW", "WORD2VEC, SKIPGRAM", "FASTTEXT, CBOW", "FASTTEXT, SKIPGRAM"})
  void learnsAVectorForEveryToken(Method method, Architecture architecture) throws IOException {
    List<String> references = new ArrayList<>(OddStyle.texts(0, 100));
    references.add("山田太郎「潮のデータ」");
    WordVectors vectors =
        Embeddings.train(
            references, new EmbeddingSettings(method, architecture, 8, 2, 2, 1, 1), () -> {});
    StringWriter text = new StringWriter();
    vectors.write(text);
    WordVectors read =
        WordVectors.read(Files.writeString(folder.resolve("vectors"), text.toString()));
    assertThat(read.byWord())
        .containsKeys("pell", "|", "山田太郎", "データ")
        .hasSameSizeAs(vectors.byWord());
    assertThat(read.byWord().get("pell")).hasSize(8).isNotEqualTo(read.byWord().get("tides"));
  }

  @Test
  void refusesTooLittleText() {
    EmbeddingSettings settings =
        new EmbeddingSettings(Method.FASTTEXT, Architecture.CBOW, 8, 2, 2, 1, 1);
    assertThatThrownBy(() -> Embeddings.train(List.of("Pell K"), settings, () -> {}))
        .hasMessageStartingWith("too little text");
  }

  @Test
  void namesTheLineOfAFaultyVector() throws IOException {
    Path file = Files.writeString(folder.resolve("vectors"), "2 2\na 1 2\nb 1\n");
    assertThatThrownBy(() -> WordVectors.read(file)).hasMessageStartingWith(file + ", line 3");
  }
}
