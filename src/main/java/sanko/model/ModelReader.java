package sanko.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Decodes what a {@link ModelWriter} wrote. */
public final class ModelReader {
  private final byte[] bytes;
  private int at;

  ModelReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Refuses a section that breaks one of its own rules. */
  public static void require(boolean consistent) {
    if (!consistent) {
      throw new IllegalArgumentException("inconsistent model");
    }
  }

  public long number() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[at++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /** How many items follow. Each takes a byte or more, so a false count cannot fill the heap. */
  public int count() {
    long count = number();
    require(count >= 0 && count <= bytes.length - at);
    return (int) count;
  }

  public int signed() {
    int zigzag = (int) number();
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  public float real() {
    return Float.intBitsToFloat((int) number());
  }

  public byte[] bytes() {
    int length = count();
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  public String string() {
    return new String(bytes(), UTF_8);
  }
}
