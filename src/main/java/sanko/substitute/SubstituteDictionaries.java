package sanko.substitute;

import java.util.List;
import sanko.crf.Features;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.text.Tokens;

/**
 * A chunk, or a single word, hits a dictionary when its cosine with an entry exceeds the threshold.
 * Thread-safe. Feature templates 1000 to 1019.
 *
 * @param classes a bit for each {@link CoarseClass} in use
 * @param nearest whether the class of the nearest entry is a feature too, however far that is
 */
public record SubstituteDictionaries(
    Vectors vectors,
    ChunkVectors chunks,
    ChunkVectors words,
    float threshold,
    int classes,
    boolean nearest) {
  public static final int ALL_CLASSES = (1 << CoarseClass.ALL.size()) - 1;

  private static final int CHUNKS = 1000;
  private static final int WORDS = 1010;

  /**
   * Adds the features of a reference.
   *
   * @param source its number among the references that the entries came from, since it would always
   *     hit its own; {@link ChunkVectors#NO_SOURCE} for any other
   */
  public void addFeatures(Tokens tokens, int source, Features out) {
    add(CHUNKS, chunks, tokens, Chunk.of(tokens), source, out);

    add(WORDS, words, tokens, Chunk.words(tokens), source, out);
  }

  private void add(
      int template,
      ChunkVectors entries,
      Tokens tokens,
      List<Chunk> units,
      int source,
      Features out) {
    int[] hits = new int[units.size() + 2];
    int[] closest = new int[units.size() + 2];
    for (int i = 0; i < units.size(); i++) {
      float[] cosines = entries.cosines(vectors, tokens, units.get(i), source);
      float best = 0;
      for (int kind = 0; kind < cosines.length; kind++) {
        float cosine = (classes >> kind & 1) != 0 ? cosines[kind] : -1;
        hits[i + 1] |= cosine > threshold ? 1 << kind : 0;
        closest[i + 1] = cosine > best ? kind + 1 : closest[i + 1];
        best = Math.max(best, cosine);
      }
    }
    for (int i = 1; i <= units.size(); i++) {
      for (int left = hits[i]; left != 0; left &= left - 1) {
        out.add(template, Integer.lowestOneBit(left));
      }
      out.add(template + 1, hits[i]);
      out.add(template + 2, hits[i - 1]);
      out.add(template + 3, hits[i + 1]);
      if (nearest) {
        out.add(template + 4, closest[i]);
        out.add(template + 5, closest[i - 1]);
        out.add(template + 6, closest[i + 1]);
      }
      out.applyTo(units.get(i - 1).start(), units.get(i - 1).end());
    }
  }

  public ModelWriter write(ModelWriter out) {
    vectors.write(out.real(threshold).number(classes).number(nearest ? 1 : 0));
    chunks.write(out);
    words.write(out);
    return out;
  }

  public static SubstituteDictionaries read(ModelReader in) {
    float threshold = in.real();
    int classes = (int) in.number();
    boolean nearest = in.number() != 0;
    Vectors vectors = Vectors.read(in);
    ChunkVectors chunks = ChunkVectors.read(vectors.dimensions(), in);
    return new SubstituteDictionaries(
        vectors, chunks, ChunkVectors.read(vectors.dimensions(), in), threshold, classes, nearest);
  }
}
