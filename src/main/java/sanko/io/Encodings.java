package sanko.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/** Names the encoding of some bytes. */
final class Encodings {
  private Encodings() {}

  /** Valid UTF-8 is never put to the detector's vote. */
  static Charset of(byte[] sample) {
    CharBuffer chars = CharBuffer.allocate(sample.length);
    if (!UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), chars, false).isError()) {
      return UTF_8;
    }
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(sample);
    detector.dataEnd();
    String name = detector.getDetectedCharset();
    return Charset.forName(name == null ? "windows-1252" : name);
  }
}
