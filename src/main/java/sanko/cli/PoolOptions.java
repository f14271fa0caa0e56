package sanko.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sanko.io.TextFiles;
import sanko.train.data.Pool;

/** The arguments that name unlabelled references. */
final class PoolOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "Text files of one reference a line; PDFs, JSON Lines or folders of documents.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--documents", description = "Text files are whole documents, not lists.")
  private boolean documents;

  List<Path> paths() {
    return paths;
  }

  boolean isGiven() {
    return !paths.isEmpty();
  }

  /** With no path, reads standard input. */
  List<String> read() {
    return Pool.read(
        isGiven() ? paths : List.of(TextFiles.STANDARD_INPUT),
        documents,
        message -> System.err.println("sanko: " + message));
  }
}
