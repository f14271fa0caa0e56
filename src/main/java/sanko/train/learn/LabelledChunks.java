package sanko.train.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import sanko.normalize.Dates;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Tags;
import sanko.substitute.Chunk;
import sanko.substitute.ChunkVectors;
import sanko.substitute.ChunkVectors.Entry;
import sanko.substitute.CoarseClass;
import sanko.substitute.Vectors;
import sanko.text.Chars;
import sanko.text.Tokens;

/** The distinct chunks, or words, of labelled references, with their vectors and classes. */
public final class LabelledChunks {
  /** Each entry costs every chunk that is parsed a comparison, so a larger set is sampled. */
  static final int MAX_ENTRIES = 5000;

  private record Key(long hash, CoarseClass kind) {}

  private final List<Entry> entries;
  private final List<Long> hashes = new ArrayList<>();

  @SuppressWarnings("EnumOrdinal")
  LabelledChunks(List<LabelledReference> references, Vectors vectors, boolean singleWords) {
    Map<Key, Entry> distinct = new LinkedHashMap<>();
    for (int source = 0; source < references.size(); source++) {
      Tokens tokens = new Tokens(references.get(source).text());
      int[] tags = Tags.of(references.get(source), tokens);
      for (Chunk chunk : singleWords ? Chunk.words(tokens) : Chunk.of(tokens)) {
        CoarseClass kind = classOf(Tags.label(tags[chunk.start()]), tokens, chunk.start());
        float[] direction = vectors.direction(tokens, chunk);
        if (kind != null && direction.length > 0) {
          distinct.merge(
              new Key(chunk.hash(tokens), kind),
              new Entry(direction, kind.ordinal(), source),
              (old, added) ->
                  old.source() == added.source()
                      ? old
                      : new Entry(old.direction(), old.kind(), ChunkVectors.NO_SOURCE));
        }
      }
    }
    List<Map.Entry<Key, Entry>> sample = new ArrayList<>(distinct.entrySet());
    Collections.shuffle(sample, new Random(1));
    sample = sample.subList(0, Math.min(sample.size(), MAX_ENTRIES));
    entries = sample.stream().map(Map.Entry::getValue).toList();
    sample.forEach(entry -> hashes.add(entry.getKey().hash()));
  }

  ChunkVectors toEntries() {
    return new ChunkVectors(entries);
  }

  /**
   * The score that embeddings are tuned by: the share of distinct labelled chunks whose nearest
   * other chunk is of the same class, in a sample of at most 5,000.
   */
  public static double agreement(List<LabelledReference> references, Vectors vectors) {
    LabelledChunks chunks = new LabelledChunks(references, vectors, false);
    int agreeing = 0;
    for (int i = 0; i < chunks.entries.size(); i++) {
      agreeing += chunks.nearestKind(i) == chunks.entries.get(i).kind() ? 1 : 0;
    }
    return (double) agreeing / Math.max(1, chunks.entries.size());
  }

  private int nearestKind(int index) {
    int kind = -1;
    float best = -1;
    for (int other = 0; other < entries.size(); other++) {
      float cosine = Vectors.dot(entries.get(index).direction(), entries.get(other).direction());
      if (cosine > best && !hashes.get(other).equals(hashes.get(index))) {
        best = cosine;
        kind = entries.get(other).kind();
      }
    }
    return kind;
  }

  private static @Nullable CoarseClass classOf(@Nullable Label label, Tokens tokens, int token) {
    if (label == null) {
      return null;
    }
    return switch (label) {
      case AUTHOR, EDITOR, TRANSLATOR -> CoarseClass.AUTHOR;
      case TITLE -> CoarseClass.TITLE;
      case JOURNAL, BOOKTITLE, CONFERENCE, SERIES -> CoarseClass.JOURNAL;
      case VOLUME, ISSUE, PAGES -> CoarseClass.VOLUME;
      case PUBLISHER -> CoarseClass.PUBLISHER;
      case DATE -> partOfDate(tokens, token);
      case LOCATION, INSTITUTION, DOI, URL, IDENTIFIER, NOTE, MARKER -> CoarseClass.OTHER;
    };
  }

  private static CoarseClass partOfDate(Tokens tokens, int token) {
    if (tokens.kind(token) == Chars.DIGIT) {
      boolean month = tokens.text().startsWith("月", tokens.end(token));
      return month
          ? CoarseClass.MONTH
          : tokens.length(token) > 2 ? CoarseClass.YEAR : CoarseClass.DAY;
    }
    return Dates.month(tokens.word(token)) > 0 ? CoarseClass.MONTH : CoarseClass.YEAR;
  }
}
