package sanko.substitute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;
import sanko.text.Hashes;
import sanko.text.Tokens;

/** The vectors of labelled chunks, and how near other chunks come to those of each class. */
public final class ChunkVectors {
  /** The source of an entry that several references have, and of a query from none of them. */
  public static final int NO_SOURCE = -1;

  private static final int CACHE_BITS = 17;

  /**
   * One labelled chunk.
   *
   * @param kind the index of its {@link CoarseClass}
   * @param source the number of the only reference that has it, or {@link #NO_SOURCE}
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Entry(float[] direction, int kind, int source) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Answer(long key, float[] cosines) {}

  private final List<Entry> entries;

  /** Names and journals recur. Answers are immutable, so threads may race on a slot. */
  private final @Nullable Answer[] cache = new Answer[1 << CACHE_BITS];

  public ChunkVectors(List<Entry> entries) {
    this.entries = List.copyOf(entries);
  }

  /** For each class, the largest cosine with an entry that is not only from this source. */
  float[] cosines(Vectors vectors, Tokens tokens, Chunk chunk, int source) {
    long key = Hashes.mix(chunk.hash(tokens), source);
    int slot = (int) (key >>> (Long.SIZE - CACHE_BITS));
    Answer answer = cache[slot];
    if (answer == null || answer.key() != key) {
      answer = new Answer(key, search(vectors.direction(tokens, chunk), source));
      cache[slot] = answer;
    }
    return answer.cosines();
  }

  private float[] search(float[] direction, int source) {
    float[] best = new float[CoarseClass.ALL.size()];
    Arrays.fill(best, -1);
    for (Entry entry : direction.length == 0 ? List.<Entry>of() : entries) {
      if (source == NO_SOURCE || entry.source() != source) {
        best[entry.kind()] =
            Math.max(best[entry.kind()], Vectors.dot(direction, entry.direction()));
      }
    }
    return best;
  }

  void write(ModelWriter out) {
    out.number(entries.size());
    for (Entry entry : entries) {
      out.number(entry.kind());
      for (float value : entry.direction()) {
        out.real(value);
      }
    }
  }

  static ChunkVectors read(int dimensions, ModelReader in) {
    List<Entry> entries = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      int kind = in.count();
      ModelReader.require(kind < CoarseClass.ALL.size());
      float[] direction = new float[dimensions];
      for (int i = 0; i < dimensions; i++) {
        direction[i] = in.real();
      }
      entries.add(new Entry(direction, kind, NO_SOURCE));
    }
    return new ChunkVectors(entries);
  }
}
