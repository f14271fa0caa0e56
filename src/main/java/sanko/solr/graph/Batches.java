package sanko.solr.graph;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts work into pieces that are large enough to save trips to shards, and small in memory. */
public final class Batches {
  /** Documents in one batch. Its candidates should die before the garbage collector copies them. */
  public static final int SIZE = 20;

  private Batches() {}

  public static <T> List<List<T>> of(List<T> documents) {
    return of(documents, SIZE);
  }

  static <T> List<List<T>> of(List<T> all, int size) {
    return IntStream.iterate(0, start -> start < all.size(), start -> start + size)
        .mapToObj(start -> all.subList(start, Math.min(start + size, all.size())))
        .toList();
  }
}
