package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** Where data goes. Unlike {@code System.out}, it is always UTF-8 and reports a full disk. */
final class StandardOutput extends FileOutputStream {
  private StandardOutput() {
    super(FileDescriptor.out);
  }

  static PrintWriter open() {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new StandardOutput(), UTF_8), 1 << 16), true);
  }

  /** A PrintWriter would swallow the checked exception. */
  @Override
  public void write(byte[] bytes, int start, int length) {
    try {
      super.write(bytes, start, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
