package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sanko.cli.client.SolrConnection;

@Timeout(600)
class ArchiveIT {
  @TempDir static Path folder;
  private static Unpacked archive;
  private static String sanko;

  @BeforeAll
  static void unpack() throws Exception {
    archive = new Unpacked(folder);
    sanko = archive.path("bin/sanko");
  }

  @AfterAll
  static void stop() {
    archive.close();
  }

  @Test
  void parsesAndPrintsNothingElse() throws Exception {
    Files.writeString(folder.resolve("list"), "Hale, R. (2011). Tide tables. Port Notes, 4, 1-9.");
    assertThat(archive.run(sanko, "parse", "list")).hasLineCount(1).contains("\"Hale\"");
    assertThat(archive.messages()).isEmpty();
    try (Stream<Path> cached = Files.list(folder.resolve("cache/sanko"))) {
      assertThat(cached).singleElement().matches(classes -> classes.toFile().length() > 0);
    }
  }

  @Test
  void servesTheExamplesAndKeepsThemUnderAHomeWithAnotherModel() throws Exception {
    String examples = archive.path("examples/library");
    Process first = archive.start(sanko, "serve", examples, "--port=0", "--home=home");
    assertThat(ready(first).count("ref_status:ok")).isEqualTo(27);

    assertThat(archive.start(sanko, "serve", "--port=0", "--home=home").waitFor()).isOne();
    assertThat(archive.messages()).contains("in use by another sanko serve");

    first.destroy();
    first.waitFor();
    String model = Built.otherModel(folder.resolve("own.sanko"));
    Files.writeString(folder.resolve("new.jsonl"), "{\"id\": \"new\"}");
    SolrConnection again =
        ready(
            archive.start(
                sanko, "serve", "new.jsonl", "--port=0", "--home=home", "--model=own.sanko"));
    assertThat(again.count("ref_model:" + model + "*")).isOne();
    assertThat(again.count("{!citations}id:fog-nets")).isEqualTo(15);
    assertThat(again.count("+id:fog-nets +cited_by_count:15")).isOne();
  }

  private static SolrConnection ready(Process serve) throws IOException {
    String line = serve.inputReader(UTF_8).readLine();
    assertThat(line).as(archive.messages()).startsWith("Ready: ");
    return SolrConnection.to(line.replaceFirst("Ready: (\\S+).*", "$1solr/library"));
  }
}
