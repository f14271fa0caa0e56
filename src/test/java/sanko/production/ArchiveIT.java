package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.client.SolrConnection;

/** The command-line archive, unpacked away from the checkout. */
@Timeout(300)
class ArchiveIT {
  @TempDir static Path folder;
  private static Path unpacked;
  private final List<Process> started = new ArrayList<>();

  @BeforeAll
  static void unpack() throws Exception {
    unpacked = Files.createDirectory(folder.resolve("with space"));
    String archive = Built.file("sanko-*-cli.tar.gz").toString();
    ProcessBuilder tar = new ProcessBuilder("tar", "xzf", archive, "--strip-components=1");
    assertThat(tar.directory(unpacked.toFile()).start().waitFor()).isZero();
  }

  @AfterEach
  void stopWhatIsLeft() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void parsesAndPrintsNothingElse() throws Exception {
    Files.writeString(folder.resolve("list"), "Hale, R. (2011). Tide tables. Port Notes, 4, 1-9.");
    for (int run = 0; run < 2; run++) {
      Process parse = sanko("parse", "list");
      assertThat(parse.inputReader(UTF_8).lines()).singleElement().asString().contains("\"Hale\"");
      assertThat(parse.waitFor()).isZero();
      assertThat(folder.resolve("messages")).isEmptyFile();
    }
    try (Stream<Path> cached = Files.list(folder.resolve("cache/sanko"))) {
      assertThat(cached).singleElement().matches(classes -> classes.toFile().length() > 0);
    }
  }

  @Test
  void servesTheExamplesAndKeepsThemUnderAHome() throws Exception {
    Process first = sanko("serve", unpacked + "/examples/library", "--port=0", "--home=home");
    assertThat(ready(first).count("ref_status:ok")).isEqualTo(27);

    assertThat(sanko("serve", "--port=0", "--home=home").waitFor()).isOne();
    assertThat(folder.resolve("messages")).content().contains("in use by another sanko serve");

    first.destroy();
    first.waitFor();
    SolrConnection again = ready(sanko("serve", "--port=0", "--home=home"));
    assertThat(again.count("{!citations}id:fog-nets")).isEqualTo(15);
  }

  private static SolrConnection ready(Process serve) throws IOException {
    String line = serve.inputReader(UTF_8).readLine();
    assertThat(line).as(Files.readString(folder.resolve("messages"))).startsWith("Ready: ");
    return SolrConnection.to(line.replaceFirst("Ready: (\\S+).*", "$1solr/library"));
  }

  private Process sanko(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(unpacked + "/bin/sanko"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    builder.environment().put("SANKO_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    Process process = builder.redirectError(folder.resolve("messages").toFile()).start();
    started.add(process);
    return process;
  }
}
