package sanko.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sanko.Sanko;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.find.ReferenceFinder;
import sanko.format.CslJson;
import sanko.format.Format;
import sanko.format.ReferenceWriter;
import sanko.io.Inputs;
import sanko.io.Pdfs;
import sanko.io.pdf.PdfFiles;
import sanko.lexicon.Lexicon;
import sanko.link.Citation;
import sanko.model.ModelFile;
import sanko.normalize.Reference;
import sanko.train.CrfSettings;
import sanko.train.LabelledFiles;
import sanko.train.ParserTrainer;

/**
 * Damaged input gives a result or a {@link SankoException}: no crash, no hang. {@code
 * -Dsanko.fuzz=100} runs a hundred times as many seeds.
 */
class FuzzTest {
  private static final int EFFORT = Integer.getInteger("sanko.fuzz", 1);
  private static final Sanko SANKO = Sanko.load();
  private static final List<String> TEXTS =
      Inputs.of(List.of(Path.of("examples/library"))).readAll().stream()
          .map(Publication::text)
          .toList();
  private static final List<String> REFERENCES =
      TEXTS.stream().flatMap(text -> SANKO.finder().find(text).references().stream()).toList();

  @TempDir Path folder;

  @Test
  void theParserKeepsEveryString() {
    fuzz(
        2000,
        mutator -> {
          String printed = mutator.mutate(mutator.pick(REFERENCES));
          Reference reference = SANKO.parse(printed);
          assertThat(reference.raw()).isEqualTo(printed);
          assertThat(reference.confidence()).isBetween(0.0, 1.0);
          assertThat(CslJson.fromJson(CslJson.toJson(reference, "1")).raw()).isEqualTo(printed);
          assertThat(Citation.of(reference).keys()).isNotNull();
          try (ReferenceWriter out =
              mutator.pick(List.of(Format.values())).open(Writer.nullWriter())) {
            out.write(reference);
          }
        });
  }

  @Test
  void theFinderFindsNoBlankReference() {
    fuzz(
        400,
        mutator ->
            assertThat(SANKO.extract(mutator.mutate(mutator.pick(TEXTS))))
                .noneMatch(reference -> reference.raw().isBlank()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"segments\": [[\"author\", \"Hale, R.\"], [null, \" \"], [\"date\", \"2011\"]]}\n",
        "<author> R. Hale. </author> <title> Tide tables. </title> <date> 2011. </date>\n",
        "<dataset><sequence><author>Hale, R.</author><title>Tides.</title></sequence></dataset>",
        "<TEI><listBibl><bibl><author>Hale</author>, <title level=\"j\">Notes</title> <biblScope unit=\"volume\">4</biblScope></bibl></listBibl></TEI>",
        "<ref-list><ref><mixed-citation><string-name>Hale R</string-name>. <source>Notes</source> <year>2011</year></mixed-citation></ref></ref-list>"
      })
  void importersReadOrRefuse(String labelled) throws IOException {
    Path file = Files.writeString(folder.resolve("labelled"), labelled);
    assertThat(LabelledFiles.read(List.of(file))).hasSize(1);
    fuzzRefusable(
        200,
        mutator -> LabelledFiles.read(List.of(Files.write(file, mutator.mutateFile(labelled)))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jsonl {\"id\": \"a\", \"title\": \"Tides\", \"authors\": [\"Hale, R.\"], \"year\": 2011}\n",
        "json [{\"id\": \"a\", \"title\": \"Tides\", \"author\": [{\"family\": \"Hale\"}], \"issued\": {\"date-parts\": [[2011]]}}]",
        "bib @article{a, title = {Tides of {\\\"O}land}, author = {Hale, R. and Li, W.}, year = 2011}\n"
      })
  void recordReadersReadOrRefuse(String extensionAndContent) throws IOException {
    String[] parts = extensionAndContent.split(" ", 2);
    Path file = Files.writeString(folder.resolve("records." + parts[0]), parts[1]);
    assertThat(Inputs.of(List.of(file)).readAll()).hasSize(1);
    fuzzRefusable(
        200,
        mutator -> Inputs.of(List.of(Files.write(file, mutator.mutateFile(parts[1])))).readAll());
  }

  @Test
  void aDamagedPdfIsRefusedOrRead() throws IOException {
    byte[] good = Pdfs.twoColumns("");
    fuzz(
        400,
        mutator -> {
          try {
            SANKO.extract(PdfFiles.read("id", PdfDamage.of(good, mutator)).text());
          } catch (SankoException refusal) {
            // Otherwise a fault of ours would pass for one of the file's.
            if (refusal.getCause() != null) {
              assertThat(thrower(refusal.getCause())).as("%s", refusal).doesNotStartWith("sanko.");
            }
          }
        });
  }

  @Test
  void aDamagedParserModelIsRefusedOrWorks() {
    var examples = REFERENCES.stream().limit(4).map(each -> SANKO.parser().parse(each).labelled());
    byte[] small =
        new ParserTrainer(Lexicon.EMPTY, CrfSettings.lbfgs(0.1, 0.1, 5))
            .train(examples.toList(), () -> {})
            .toFile()
            .toByteArray();
    fuzzRefusable(
        400,
        mutator -> Sanko.load(resealed(mutator.mutate(small)), "model").parse(REFERENCES.get(0)));
  }

  @Test
  void aDamagedFinderModelIsRefusedOrWorks() {
    byte[] shipped = ModelFile.shipped("finder").toByteArray();
    fuzzRefusable(
        40,
        mutator ->
            ReferenceFinder.load(resealed(mutator.mutate(shipped)), "model").find(TEXTS.get(0)));
  }

  /** With a checksum that fits, or no damage would get past it. */
  private static InputStream resealed(byte[] model) {
    int header = "SANKO".length() + 1;
    int end = model.length - Integer.BYTES;
    CRC32 checksum = new CRC32();
    checksum.update(model, header, end - header);
    ByteBuffer.wrap(model).putInt(end, (int) checksum.getValue());
    return new ByteArrayInputStream(model);
  }

  private static void fuzzRefusable(int seeds, ThrowingConsumer<Mutator> attempt) {
    fuzz(
        seeds,
        mutator -> {
          try {
            attempt.accept(mutator);
          } catch (SankoException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
          }
        });
  }

  /** Reports each place that fails once, with the first seed that gets there. */
  private static void fuzz(int seeds, ThrowingConsumer<Mutator> attempt) {
    Map<String, String> failures = new TreeMap<>();
    for (int seed = 0; seed < seeds * EFFORT; seed++) {
      Mutator mutator = new Mutator(seed);
      try {
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> attempt.accept(mutator));
      } catch (RuntimeException | Error e) {
        failures.putIfAbsent(place(e), "seed %d: %.200s".formatted(seed, e));
        if (String.valueOf(e.getMessage()).contains("timed out")) {
          // The hung thread cannot be stopped, and more of them would starve the other tests.
          break;
        }
      }
    }
    assertThat(failures).isEmpty();
  }

  private static String place(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (frame.getClassName().startsWith("sanko.")) {
        return frame.toString();
      }
    }
    return failure.getClass().getName();
  }

  private static String thrower(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .map(String::valueOf)
        .filter(frame -> !frame.startsWith("java."))
        .findFirst()
        .orElse("");
  }
}
