package sanko.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Encodes a section of a model file, for {@link ModelReader} to read in the same order. */
public final class ModelWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Seven bits a byte, so small unsigned numbers are short. */
  public ModelWriter number(long value) {
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      out.write((int) (rest & 0x7F) | 0x80);
    }
    out.write((int) rest);
    return this;
  }

  public ModelWriter signed(int value) {
    return number(Integer.toUnsignedLong(value << 1 ^ value >> 31));
  }

  public ModelWriter real(float value) {
    return number(Integer.toUnsignedLong(Float.floatToIntBits(value)));
  }

  public ModelWriter bytes(byte[] bytes) {
    number(bytes.length);
    out.writeBytes(bytes);
    return this;
  }

  public ModelWriter string(String value) {
    return bytes(value.getBytes(UTF_8));
  }

  byte[] toByteArray() {
    return out.toByteArray();
  }
}
