package sanko.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sanko.SankoException;

/** The file that {@code --out} names. */
final class OutputFile {
  private OutputFile() {}

  /**
   * Makes its folder, and refuses before any long work what would fail after it or cost an input.
   */
  static void prepare(Path out, List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(out) && Files.exists(input) && Files.isSameFile(input, out)) {
        throw new SankoException(out + ": --out would replace this input");
      }
    }
    if (Files.isDirectory(out)) {
      throw new SankoException(out + ": a folder; --out names a file");
    }
    Path folder = out.toAbsolutePath().resolveSibling("");
    if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
      throw new AccessDeniedException(folder.toString());
    }
  }
}
