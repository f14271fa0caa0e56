package sanko.solr.shard;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.stream.LongStream;

/** Distinct terms in the order of the index, in which they are the fastest to look up. */
public final class TermSet {
  public static final TermSet NONE = new TermSet(new long[0]);

  private final long[] sorted;

  private TermSet(long[] sorted) {
    this.sorted = sorted;
  }

  public static TermSet of(LongStream terms) {
    long[] all = terms.toArray();
    Arrays.sort(all);
    int size = 0;
    for (long term : all) {
      if (size == 0 || all[size - 1] != term) {
        all[size++] = term;
      }
    }
    return new TermSet(Arrays.copyOf(all, size));
  }

  public static TermSet of(Collection<Long> terms) {
    return of(terms.stream().mapToLong(Long::longValue));
  }

  /** The reverse of {@link #toString}. */
  public static TermSet parse(String text) {
    ByteBuffer bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
    long[] terms = new long[bytes.remaining() / Long.BYTES];
    bytes.asLongBuffer().get(terms);
    return of(Arrays.stream(terms));
  }

  public int size() {
    return sorted.length;
  }

  public long get(int index) {
    return sorted[index];
  }

  public LongStream stream() {
    return Arrays.stream(sorted);
  }

  @Override
  public String toString() {
    ByteBuffer bytes = ByteBuffer.allocate(sorted.length * Long.BYTES);
    bytes.asLongBuffer().put(sorted);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
  }
}
