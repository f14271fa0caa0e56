package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.cli.HostSolr.Run;

/** The commands that make and measure models. */
class WorkbenchTest {
  private static final String LABEL =
      "<author>Hale,\u00A0R.</author> <title>Slack\u3000water</title>. <date>2011</date>.\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "train IN --adapt --out IN, would replace this input",
    "train --adapt --dictionary places=IN --out IN, would replace this input",
    "embed IN --out IN, would replace this input",
    "embed IN --out FOLDER, --out names a file",
    "train IN --out IN/model, where a folder is needed",
    "label IN --dir IN, where a folder is needed"
  })
  void anOutputInTheWrongPlaceIsRefusedAtOnce(String command, String message) throws IOException {
    Run run = run(command);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(run.status()).isOne();
    assertThat(folder.resolve("in.txt")).usingCharset(UTF_8).hasContent(LABEL);
  }

  @Test
  void anAdaptedModelIsMeasuredByWordsBetweenAnySpaces() throws IOException {
    assertThat(run("train IN --adapt --out FOLDER/new/own.sanko").status()).isZero();
    assertThat(run("evaluate IN --model FOLDER/new/own.sanko").out())
        .containsPattern("Every field right +1.0000")
        .containsPattern("\\(by word\\).* 5\\R");
  }

  private Run run(String command) throws IOException {
    Path input = Files.writeString(folder.resolve("in.txt"), LABEL);
    return HostSolr.run(
        Stream.of(command.split(" "))
            .map(word -> word.replace("IN", input.toString()).replace("FOLDER", folder.toString()))
            .toArray(String[]::new));
  }
}
