package sanko.train.embed;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import sanko.SankoException;
import sanko.io.TextFiles;
import sanko.substitute.Vectors;

/** Words and their vectors, as word2vec's text format holds them. */
public record WordVectors(int dimensions, Map<String, float[]> byWord) {

  /** Reads a line "COUNT DIMENSIONS", then a word and its numbers on each line. */
  public static WordVectors read(Path file) throws IOException {
    Map<String, float[]> byWord = new LinkedHashMap<>();
    int dimensions = 0;
    int number = 1;
    try (BufferedReader in = TextFiles.open(file)) {
      for (String line; (line = in.readLine()) != null; number++) {
        String[] cells = line.strip().split("\\s+", -1);
        if (line.isBlank() || (dimensions == 0 && cells.length == 2)) {
          continue;
        }
        float[] vector = new float[cells.length - 1];
        for (int i = 0; i < vector.length; i++) {
          vector[i] = Float.parseFloat(cells[i + 1]);
        }
        if (vector.length == 0 || (dimensions != 0 && vector.length != dimensions)) {
          throw new NumberFormatException();
        }
        dimensions = vector.length;
        byWord.put(cells[0], vector);
      }
    } catch (NumberFormatException e) {
      throw new SankoException(
          file + ", line " + number + ": not a word and its vector in word2vec's text format", e);
    }
    if (byWord.isEmpty()) {
      throw new SankoException(file + ": holds no word vectors");
    }
    return new WordVectors(dimensions, byWord);
  }

  /** In the form that a parser model carries. */
  public Vectors hashed() {
    return Vectors.of(dimensions, byWord);
  }

  public void write(Writer out) throws IOException {
    out.write(byWord.size() + " " + dimensions + "\n");
    for (Map.Entry<String, float[]> entry : byWord.entrySet()) {
      StringBuilder line = new StringBuilder(entry.getKey());
      for (float value : entry.getValue()) {
        line.append(' ').append(Math.round(value * 1e5) / 1e5f);
      }
      out.write(line.append('\n').toString());
    }
    out.flush();
  }
}
