package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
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
import sanko.io.OrderedPool;
import sanko.io.TextFiles;
import sanko.normalize.Reference;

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

  @Mixin private ModelOption model = new ModelOption();

  @Override
  public Integer call() throws IOException {
    Writer out =
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16);
    Format style = format == Output.SEGMENTS ? Format.CSL : Format.valueOf(format.name());
    try (BufferedReader lines = TextFiles.open(file);
        ReferenceWriter references = style.open(out);
        OrderedPool pool = new OrderedPool()) {
      Sanko sanko = model.sanko();
      int count = 0;
      for (String line; (line = lines.readLine()) != null; ) {
        if (!line.isBlank()) {
          String text = line;
          int number = ++count;
          pool.submit(text.length(), () -> parse(sanko, text, number, out, references));
        }
        // Someone who types, or a program that waits for each answer, gets it at once.
        if (!lines.ready()) {
          pool.finish();
          out.flush();
        }
      }
      pool.finish();
    }
    return 0;
  }

  /** Does all that needs no order, and returns the rest. */
  private Runnable parse(
      Sanko sanko, String text, int number, Writer out, ReferenceWriter references) {
    if (format == Output.SEGMENTS || format == Output.CSL) {
      String json =
          format == Output.CSL
              ? CslJson.toJson(sanko.parse(text), Integer.toString(number))
              : SegmentsJson.toJson(sanko.parser().parse(text).labelled());
      return unchecked(() -> out.append(json).append('\n'));
    }
    Reference reference = sanko.parse(text);
    return unchecked(() -> references.write(reference));
  }

  private interface Writing {
    void run() throws IOException;
  }

  private static Runnable unchecked(Writing writing) {
    return () -> {
      try {
        writing.run();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
