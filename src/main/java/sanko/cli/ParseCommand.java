package sanko.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.Sanko;
import sanko.format.CslJson;
import sanko.format.Format;
import sanko.format.ReferenceWriter;
import sanko.format.SegmentsJson;
import sanko.io.TextFiles;
import sanko.normalize.Reference;
import sanko.parse.Parse;

@Command(description = "Parse references, one a line, into their fields.")
final class ParseCommand implements Callable<Integer> {
  enum Output {
    CSL,
    SEGMENTS,
    BIBTEX,
    RIS,
    TABLE
  }

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "One reference a line; blank lines are skipped (default: standard input).")
  private Path file = TextFiles.STANDARD_INPUT;

  @Option(names = "--format", description = "csl (the default), segments, bibtex, ris or table.")
  private Output format = Output.CSL;

  @Option(
      names = "--list",
      description =
          "The lines are one document's list: its style guides doubtful references, and dashes and"
              + " \"ibid.\" take the author before.")
  private boolean list;

  @Mixin private ModelOption model = new ModelOption();

  @Override
  public Integer call() throws IOException {
    Writer out = StandardOutput.open();
    Format style = format == Output.SEGMENTS ? Format.CSL : Format.valueOf(format.name());
    try (BufferedReader lines = TextFiles.open(file);
        ReferenceWriter references = style.open(out)) {
      Sanko sanko = model.sanko();
      if (list) {
        parseList(sanko, lines.lines().filter(line -> !line.isBlank()).toList(), out, references);
      } else {
        LineAnswers.answer(
            lines, out, (text, number) -> parse(sanko, text, number, out, references));
      }
    }
    return 0;
  }

  private void parseList(Sanko sanko, List<String> texts, Writer out, ReferenceWriter references)
      throws IOException {
    if (format == Output.SEGMENTS) {
      for (Parse parse : sanko.parser().parseList(texts)) {
        out.append(SegmentsJson.toJson(parse.labelled())).append('\n');
      }
    } else {
      for (Reference reference : sanko.parseList(texts.stream().map(String::strip).toList())) {
        references.write(reference);
      }
    }
  }

  private LineAnswers.Writing parse(
      Sanko sanko, String text, int number, Writer out, ReferenceWriter references) {
    if (format == Output.SEGMENTS || format == Output.CSL) {
      String json =
          format == Output.CSL
              ? CslJson.toJson(sanko.parse(text.strip()), Integer.toString(number))
              : SegmentsJson.toJson(sanko.parser().parse(text).labelled());
      return () -> out.append(json).append('\n');
    }
    Reference reference = sanko.parse(text.strip());
    return () -> references.write(reference);
  }
}
