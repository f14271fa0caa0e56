package sanko.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sanko.SankoException;

/** Text files in any common encoding, with any line ends. The path "-" is standard input. */
public final class TextFiles {
  public static final Path STANDARD_INPUT = Path.of("-");

  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private TextFiles() {}

  /** What messages call the file. */
  public static String name(Path file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
  }

  /** Streams the text, without its byte order mark. The caller closes the reader. */
  public static BufferedReader open(Path file) throws IOException {
    return open(bytes(file));
  }

  static BufferedReader open(InputStream bytes) throws IOException {
    BufferedReader reader = new BufferedReader(new DecodingReader(bytes));
    reader.mark(1);
    if (reader.read() != BYTE_ORDER_MARK) {
      reader.reset();
    }
    return reader;
  }

  /** The whole text, with its line ends as they were saved. */
  public static String read(Path file) {
    try {
      return read(bytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(InputStream bytes) throws IOException {
    try (BufferedReader reader = open(bytes)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    }
  }

  public static List<String> lines(Path file) {
    return read(file).lines().toList();
  }

  static InputStream bytes(Path file) throws IOException {
    if (file.equals(STANDARD_INPUT)) {
      return System.in;
    }
    if (Files.isDirectory(file)) {
      throw new SankoException(file + ": is a folder, not a file");
    }
    return Files.newInputStream(file);
  }
}
