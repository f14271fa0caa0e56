package sanko.train.finder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sanko.find.LabelledText;
import sanko.find.Papers;
import sanko.find.ReferenceFinder;

class FinderTrainerTest {
  @TempDir Path folder;

  private Corpus corpus(String text, List<String> references) throws IOException {
    String line =
        new ObjectMapper().writeValueAsString(Map.of("text", text, "references", references));
    return Corpus.read(
        List.of(Files.write(folder.resolve("documents.jsonl"), List.of(line, line))));
  }

  @Test
  void aTrainedModelLoadsAndFindsAnotherKindOfList() throws IOException {
    Path model = folder.resolve("finder.sanko");
    new FinderTrainer(corpus(Papers.paper(), Papers.AUTHOR_YEAR), 40, () -> {})
        .train()
        .toFile()
        .write(model);
    List<String> list = Papers.numbered("[%d] ");
    assertThat(
            ReferenceFinder.load(model)
                .find(Papers.BODY + "References\n" + Papers.wrapped(list, ""))
                .references())
        .isEqualTo(list);
  }

  @Test
  void aReferenceIsLocatedAcrossAPageBreak() throws IOException {
    String text = "Body.\nAbney, R. (1998). Sand bars of\n\fPage 8\nthe outer estuary.";
    LabelledText document =
        corpus(text, List.of("Abney, R. (1998). Sand bars of the outer estuary."))
            .documents()
            .get(0);
    assertThat(document.starts().stream()).containsExactly(text.indexOf("Abney"));
    assertThat(document.references().get(text.indexOf("Page"))).isFalse();
    assertThat(document.references().get(text.indexOf("outer"))).isTrue();
  }

  @Test
  void aReferenceThatTheTextLacksIsNamed() {
    assertThatThrownBy(() -> corpus(Papers.BODY, List.of("Zorn, Q. (1900). Nowhere.")))
        .hasMessageContaining("documents.jsonl, line 1")
        .hasMessageContaining("Zorn");
  }

  @Test
  void everyInventedPaperHasLabelledReferences() throws IOException {
    PaperInventor papers =
        new PaperInventor(corpus(Papers.paper(), Papers.AUTHOR_YEAR), List.of(), true);
    for (int seed = 0; seed < 60; seed++) {
      LabelledText paper = papers.paper(seed);
      assertThat(paper.starts().cardinality()).isGreaterThanOrEqualTo(2);
      assertThat(paper.starts().stream()).allMatch(paper.references()::get);
    }
  }
}
