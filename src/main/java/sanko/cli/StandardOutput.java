package sanko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** Where data goes. Unlike {@code System.out}, it is always UTF-8 and reports a full disk. */
final class StandardOutput {
  private StandardOutput() {}

  static Writer open() {
    return new BufferedWriter(
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16);
  }
}
