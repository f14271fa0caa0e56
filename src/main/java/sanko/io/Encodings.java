package sanko.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;

/** Names the encoding of some bytes. */
final class Encodings {
  /** What Windows really writes under the names that the detector gives. */
  private static final Map<String, String> SUPERSETS =
      Map.of("ISO-8859-1", "windows-1252", "Shift_JIS", "windows-31j");

  private Encodings() {}

  static Charset of(byte[] sample) {
    if (isUtf8(sample)) {
      return UTF_8;
    }
    return Arrays.stream(new CharsetDetector().setText(sample).detectAll())
        .map(match -> SUPERSETS.getOrDefault(match.getName(), match.getName()))
        .filter(Charset::isSupported)
        .findFirst()
        .map(Charset::forName)
        .orElse(Charset.forName("windows-1252"));
  }

  /** Valid UTF-8 is never put to the detector's vote, unless it has the many zeros of UTF-16. */
  private static boolean isUtf8(byte[] sample) {
    CharBuffer chars = CharBuffer.allocate(sample.length);
    return !UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), chars, false).isError()
        && chars.flip().chars().filter(c -> c == 0).count() * 8 < sample.length;
  }
}
