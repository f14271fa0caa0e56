package sanko.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.document.Publication;
import sanko.find.Papers;
import sanko.find.ReferenceFinder;

class InputsTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<Publication> read(Path path) {
    return Inputs.of(List.of(path)).readAll();
  }

  @Test
  void readsTwoColumnsInOrderAndTheFirstPagesMetadata() throws IOException {
    Publication paper = read(Files.write(folder.resolve("paper.PDF"), Pdfs.twoColumns(""))).get(0);
    assertThat(ReferenceFinder.shipped().find(paper.text()).references())
        .isEqualTo(Papers.AUTHOR_YEAR);
    assertThat(paper.title()).isEqualTo(Pdfs.TITLE);
    assertThat(paper.authors()).containsExactly("Ines Varga", "Tom Okoro");
    assertThat(paper.doi()).isEqualTo("10.5555/el.2021.32");
  }

  @Test
  void namesEachUnreadableInputAndGoesOn() throws IOException {
    byte[] whole = Pdfs.twoColumns("");
    Files.write(folder.resolve("a.pdf"), Pdfs.twoColumns("secret"));
    Files.write(folder.resolve("b.pdf"), Pdfs.withoutText());
    Files.write(folder.resolve("c.pdf"), Arrays.copyOf(whole, whole.length / 2));
    write("d.pdf", "<html>Please sign in</html>");
    write("e.jsonl", "{\"id\": 1}\n\n{\"id\": \n{\"title\": \"Nameless\"}\n{\"id\": \"last\"}");
    write("f.bib", "@book{bad, title = {No comma} year = 1999}\n@book{good, title = {Silt}}");
    write("g.bib", "@book{kept, title = {Tides}}\n@book{open, title = {Never closed");
    write(".hidden/g.txt", "skipped");
    List<String> read = new ArrayList<>();
    List<String> messages = new ArrayList<>();
    int failed =
        Inputs.of(List.of(folder))
            .forEach(Publication::id, read::add, failure -> messages.add(failure.message()));
    assertThat(read).containsExactly("1", "last", "good", "kept");
    assertThat(failed).isEqualTo(8);
    assertThat(String.join("\n", messages))
        .hasLineCount(8)
        .containsSubsequence(
            "a.pdf: the PDF is encrypted",
            "b.pdf: the PDF has no text",
            "c.pdf: the PDF is damaged",
            "d.pdf: the file is not a PDF",
            "e.jsonl, line 3: broken JSON",
            "e.jsonl, line 4: the record has no \"id\"",
            "f.bib: broken BibTeX");
  }

  @Test
  void failsAtOnceOnAMissingPathOrAFolderOfNothing() {
    assertThatThrownBy(() -> Inputs.of(List.of(folder.resolve("lost.pdf"))))
        .hasMessageContaining("lost.pdf");
    assertThatThrownBy(() -> Inputs.of(List.of(folder))).hasMessageContaining("has no .pdf");
  }

  @Test
  void keepsTheOrderOfManyRecords() throws IOException {
    List<String> ids = IntStream.range(0, 9000).mapToObj(String::valueOf).toList();
    Path file =
        Files.write(
            folder.resolve("many.jsonl"), ids.stream().map(id -> "{\"id\": " + id + "}").toList());
    assertThat(read(file)).extracting(Publication::id).isEqualTo(ids);
  }

  @Test
  void takesRecordsAsPeopleExportThem() throws IOException {
    Path file =
        write(
            "export.jsonl",
            "{\"id\": 7, \"title\": [\"Silt\"], \"authors\": \"Eze, C.; Gault, H.\", \"year\": \"2011-03\", \"volume\": 7, \"doi\": null, \"text\": [\"a\", \"b\"]}");
    assertThat(read(file))
        .containsExactly(
            new Publication(
                "7",
                "a\nb",
                "Silt",
                List.of("Eze, C.", "Gault, H."),
                2011,
                null,
                "7",
                null,
                null,
                null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// An export\n```json\n{\"id\": \"a\", \"title\": \"Silt\", \"authors\": [\"Eze, C.\"], \"year\": 2011,}\n```",
        "{\"ID\": \"a\", \"Title\": \"Silt\", \"Authors\": \"Eze, C.\", \"Year\": 2011}",
        "[\n  {\n    \"id\": \"a\", \"title\": \"Silt\",\n    \"authors\": \"Eze, C.\", \"year\": 2011\n  }\n]",
        "{\"id\": \"a\", \"title\": \"Silt\", \"author\": [{\"family\": \"Eze\", \"given\": \"C.\"}], \"issued\": {\"date-parts\": [[2011]]}}"
      })
  void readsARecordHoweverItsJsonIsWritten(String json) throws IOException {
    assertThat(read(write("records.jsonl", json)))
        .containsExactly(
            new Publication(
                "a", null, "Silt", List.of("Eze, C."), 2011, null, null, null, null, null));
  }

  @Test
  void anArrayIsToldFromANumberedListWithoutAnExtension() throws IOException {
    assertThat(read(write("array", "[{\"id\": 1}, {\"id\": 2}]"))).hasSize(2);
    assertThat(read(write("list", "[1] Eze, C. Silt.")).get(0).text())
        .isEqualTo("[1] Eze, C. Silt.");
  }

  @Test
  void aZoteroExportDescribesItsFilesAndTheRestIsACatalogue() throws IOException {
    Path text = write("files/12/Full Text.txt", Papers.paper());
    write(
        "My Library.bib",
        """
        % Exported in 2021
        @article{varga_2021,
          title = {A {Channel} that moved}, author = {Varga, In{\\'e}s and {Sand and Silt Board}},
          journal = {Estuary Letters}, volume = {32}, number = {1}, pages = {1--9}, month = mar, year = {2021},
          publisher = undefinedmacro, doi = {10.5555/el\\_32},
          file = {Full Text:files/12/Full Text.txt:text/plain},
        }
        @book{汐見_1999, title = {潮位観測の歴史}, date = {1999-04}}
        """);
    assertThat(read(folder))
        .containsExactly(
            new Publication(
                text.toString(),
                Papers.paper(),
                "A Channel that moved",
                List.of("Varga, Inés", "Sand and Silt Board"),
                2021,
                "Estuary Letters",
                "32",
                "1",
                "1-9",
                "10.5555/el_32"),
            new Publication(
                "汐見_1999", null, "潮位観測の歴史", List.of(), 1999, null, null, null, null, null));
  }

  @Test
  void cslJsonDescribesADocumentByItsNameOrItsDoi() throws IOException {
    String item =
        "{\"id\": \"%s\", \"title\": \"Silt\", \"DOI\": \"%s\", \"author\": [{\"family\": \"Eze\", \"given\": \"C.\"}], \"issued\": {\"date-parts\": [[\"%d\"]]}}";
    Path text = write("notes.txt", Papers.BODY);
    write("notes.json", "[" + item.formatted("a", "10.5555/a", 2001) + "]");
    Path pdf = Files.write(folder.resolve("download.pdf"), Pdfs.twoColumns(""));
    write(
        "all.json",
        "["
            + item.formatted("b", "10.5555/b", 2002)
            + ","
            + item.formatted("c", "10.5555/EL.2021.32", 2003)
            + "]");
    assertThat(read(text).get(0).year()).isEqualTo(2001);
    assertThat(read(pdf).get(0).year()).isEqualTo(2003);
    assertThat(read(pdf).get(0).authors()).containsExactly("Eze, C.");
  }

  @Test
  void aPapersOwnBibliographyIsNotItsMetadata() throws IOException {
    Path text = write("paper.txt", Papers.paper());
    write(
        "paper.bib",
        "@book{a, title = {Pilots and their charts}}\n@book{b, title = {Silt after storms}}");
    assertThat(read(text).get(0).title()).isNull();
  }
}
