package sanko.substitute;

import java.util.Map;
import sanko.model.HashedTable;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.text.Hashes;
import sanko.text.Tokens;

/** Word vectors under their words' hashes, with one byte a number. */
public final class Vectors {
  private final int dimensions;
  private final HashedTable rows;
  private final byte[] values;

  /** What each row's bytes are multiplied by. */
  private final float[] scales;

  private Vectors(int dimensions, HashedTable rows, byte[] values, float[] scales) {
    this.dimensions = dimensions;
    this.rows = rows;
    this.values = values;
    this.scales = scales;
  }

  public static Vectors of(int dimensions, Map<String, float[]> byWord) {
    HashedTable.Builder rows = new HashedTable.Builder();
    byte[] values = new byte[byWord.size() * dimensions];
    float[] scales = new float[byWord.size()];
    int row = 0;
    for (Map.Entry<String, float[]> word : byWord.entrySet()) {
      scales[row] = quantise(word.getValue(), values, row * dimensions);
      rows.merge(Hashes.folded(word.getKey()), ++row, (first, later) -> first != 0 ? first : later);
    }
    return new Vectors(dimensions, rows.build(), values, scales);
  }

  /** Stores a vector as bytes, and returns the factor that restores it. */
  private static float quantise(float[] vector, byte[] target, int offset) {
    float largest = Float.MIN_NORMAL;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    for (int i = 0; i < vector.length; i++) {
      target[offset + i] = (byte) Math.round(vector[i] / largest * Byte.MAX_VALUE);
    }
    return largest / Byte.MAX_VALUE;
  }

  int dimensions() {
    return dimensions;
  }

  /** The mean of a chunk's words' vectors, scaled to length 1; empty if no word has one. */
  public float[] direction(Tokens tokens, Chunk chunk) {
    float[] sum = new float[dimensions];
    for (int token = chunk.start(); token < chunk.end(); token++) {
      int row = rows.get(tokens.hash(token)) - 1;
      for (int i = 0; row >= 0 && i < dimensions; i++) {
        sum[i] += scales[row] * values[row * dimensions + i];
      }
    }
    float length = (float) Math.sqrt(dot(sum, sum));
    for (int i = 0; i < dimensions; i++) {
      sum[i] /= length;
    }
    return length > 0 ? sum : new float[0];
  }

  /** The cosine, for vectors of length 1. Four sums let the processor overlap its additions. */
  public static float dot(float[] x, float[] y) {
    float a = 0, b = 0, c = 0, d = 0;
    int i = 0;
    for (; i + 3 < x.length; i += 4) {
      a += x[i] * y[i];
      b += x[i + 1] * y[i + 1];
      c += x[i + 2] * y[i + 2];
      d += x[i + 3] * y[i + 3];
    }
    for (; i < x.length; i++) {
      a += x[i] * y[i];
    }
    return a + b + c + d;
  }

  void write(ModelWriter out) {
    rows.write(out.number(dimensions).bytes(values));
    for (float scale : scales) {
      out.real(scale);
    }
  }

  static Vectors read(ModelReader in) {
    int dimensions = in.count();
    byte[] values = in.bytes();
    HashedTable rows = HashedTable.read(in);
    ModelReader.require(dimensions > 0 && rows.largestValue() <= values.length / dimensions);
    float[] scales = new float[values.length / dimensions];
    for (int row = 0; row < scales.length; row++) {
      scales[row] = in.real();
    }
    return new Vectors(dimensions, rows, values, scales);
  }
}
