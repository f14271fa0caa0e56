package sanko.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Streams text in any encoding. The encoding is chosen where the bytes first leave ASCII, which in
 * a long file may be far past any sample of its start.
 */
final class DecodingReader extends Reader {
  private static final int SAMPLE_BYTES = 1 << 16;

  private final InputStream in;
  private @Nullable Reader decoded;

  DecodingReader(InputStream in) {
    this.in = new BufferedInputStream(in, SAMPLE_BYTES);
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (decoded != null) {
      return decoded.read(into, offset, length);
    }
    byte[] bytes = new byte[Math.min(length, SAMPLE_BYTES)];
    in.mark(SAMPLE_BYTES);
    int count = in.read(bytes);
    if (isAscii(bytes, count)) {
      new String(bytes, 0, Math.max(count, 0), US_ASCII)
          .getChars(0, Math.max(count, 0), into, offset);
      return count;
    }
    in.reset();
    byte[] sample = in.readNBytes(Math.max(count, Math.min(in.available(), SAMPLE_BYTES)));
    in.reset();
    decoded = new InputStreamReader(in, Encodings.of(sample));
    return decoded.read(into, offset, length);
  }

  private static boolean isAscii(byte[] bytes, int count) {
    for (int i = 0; i < count; i++) {
      if (bytes[i] <= 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
