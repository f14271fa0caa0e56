package sanko.train.label;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sanko.Sanko;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.train.LabelledFiles;
import sanko.train.OddStyle;
import sanko.train.label.LabellingSession.Settings;

class LabellingSessionTest {
  private static final Settings SETTINGS = Settings.adapting(Sanko.load().parser());

  @TempDir Path folder;

  @Test
  void offersTheLeastConfidentFirstAndLearns() throws IOException {
    try (LabellingSession session =
        LabellingSession.open(folder, OddStyle.texts(0, 60), SETTINGS)) {
      assertThat(session.next(60))
          .map(parse -> session.parser().measure(parse.labelled().text()).mp())
          .hasSize(60)
          .isSorted();
      double before = session.status().estimatedAccuracy();
      for (LabelledReference label : OddStyle.references(0, 20)) {
        session.save(label);
      }
      assertThat(session.retrain().estimatedAccuracy()).isGreaterThan(before);
      assertThat(Sanko.load(session.modelFile()).parse(OddStyle.texts(50, 51).get(0)).pages())
          .isEqualTo("150");
    }
  }

  @Test
  void keepsEachLabelAtOnceAndResumes() throws IOException {
    List<LabelledReference> labels = OddStyle.references(0, 1);
    try (LabellingSession session = LabellingSession.open(folder, OddStyle.texts(0, 3), SETTINGS)) {
      session.save(session.parser().parse(labels.get(0).text()).labelled());
      session.save(labels.get(0));
      session.skip(OddStyle.texts(1, 2).get(0));
      assertThat(LabelledFiles.read(List.of(folder.resolve("labels.jsonl")))).isEqualTo(labels);
      assertThatThrownBy(() -> LabellingSession.open(folder, List.of(), SETTINGS))
          .hasMessageContaining("another run");
    }
    try (LabellingSession resumed = LabellingSession.open(folder, List.of(), SETTINGS)) {
      assertThat(resumed.status().trainedOn()).isEqualTo(1);
      assertThat(resumed.next(9))
          .map(Parse::labelled)
          .map(LabelledReference::text)
          .isEqualTo(OddStyle.texts(2, 3));
    }
  }

  @Test
  void takesOnlyTheLinesThatAPersonHasChecked() throws IOException {
    try (LabellingSession session = LabellingSession.open(folder, OddStyle.texts(0, 9), SETTINGS)) {
      BatchFile batch = new BatchFile(session);
      batch.offer(4);
      assertThat(batch.take()).isEqualTo(new BatchFile.Taken(0, 4, List.of()));
      List<String> lines = new ArrayList<>(Files.readAllLines(batch.path()));
      lines.set(4, lines.get(4).substring(1));
      lines.set(6, "-" + lines.get(6).substring(1));
      lines.set(8, "<title>not closed");
      Files.writeString(batch.path(), "\uFEFF" + String.join("\r\n", lines));
      assertThat(batch.take())
          .isEqualTo(
              new BatchFile.Taken(1, 2, List.of(batch.path() + ", line 9: <title> is not closed")));
      assertThat(session.status().remaining()).isEqualTo(7);
    }
  }
}
