package sanko.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.find.Finding;
import sanko.find.ReferenceFinder;
import sanko.format.CslJson;
import sanko.io.Inputs;
import sanko.io.Unreadable;
import sanko.normalize.Reference;

@Command(description = "Find and parse the references of documents; one JSON line for each.")
final class ExtractCommand extends Subcommand {
  private static final JsonFactory JSON = new JsonFactory();

  @Parameters(
      paramLabel = "PATH",
      description = "PDFs, text files, JSON Lines or folders of them (default: standard input).")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ModelOption model = new ModelOption();

  @Option(
      names = "--finder",
      paramLabel = "MODEL",
      description = "A model from `sanko train-finder`, in place of the shipped one.")
  private @Nullable Path finder;

  @Option(
      names = "--with-document",
      description = "Also print each document's own metadata and text, as `index` would send them.")
  private boolean withDocument;

  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private boolean complete = true;

  /** One line of output, and what the user must be told about it. */
  private static final class Result {
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private @Nullable String problem;
  }

  @Override
  public Integer call() throws IOException {
    Inputs inputs = Inputs.of(paths);
    Sanko sanko =
        finder == null ? model.sanko() : model.sanko().withFinder(ReferenceFinder.load(finder));
    inputs.forEach(
        document -> extract(sanko, document), this::print, failure -> print(failed(failure)));
    return complete ? 0 : 1;
  }

  private Result extract(Sanko sanko, Publication document) {
    Finding finding = sanko.finder().find(document.text() == null ? "" : document.text());
    String problem = finding.status().problem();
    return result(
        document,
        finding.status().id(),
        problem == null ? null : document.id() + ": " + problem,
        sanko.parseList(finding.references()));
  }

  private Result failed(Unreadable input) {
    return result(Publication.of(input.id(), null), "unreadable", input.message(), List.of());
  }

  private Result result(
      Publication document, String status, @Nullable String problem, List<Reference> references) {
    Result result = new Result();
    result.problem = problem;
    try (JsonGenerator json = JSON.createGenerator(result.line)) {
      json.writeStartObject();
      json.writeStringField("id", document.id());
      json.writeStringField("status", status);
      if (problem != null) {
        json.writeStringField("problem", problem);
      }
      if (withDocument) {
        writeDocument(json, document);
      }
      json.writeFieldName("references");
      CslJson.writeArray(json, references);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return result;
  }

  private static void writeDocument(JsonGenerator json, Publication document) throws IOException {
    writeKnown(json, "title", document.title());
    json.writeFieldName("authors");
    json.writeArray(document.authors().toArray(String[]::new), 0, document.authors().size());
    writeKnown(json, "year", document.year());
    writeKnown(json, "journal", document.journal());
    writeKnown(json, "volume", document.volume());
    writeKnown(json, "issue", document.issue());
    writeKnown(json, "pages", document.pages());
    writeKnown(json, "doi", document.doi());
    writeKnown(json, "text", document.text());
  }

  private static void writeKnown(JsonGenerator json, String name, @Nullable Object value)
      throws IOException {
    if (value != null) {
      json.writeObjectField(name, value);
    }
  }

  private void print(Result result) {
    if (result.problem != null) {
      complete = false;
      err().println("sanko: " + result.problem);
    }
    try {
      result.line.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
