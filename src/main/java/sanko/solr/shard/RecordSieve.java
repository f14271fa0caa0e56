package sanko.solr.shard;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.LongPredicate;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.Terms;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.Kind;
import sanko.text.Hashes;

/**
 * A Bloom filter of the keys and prints of one segment's records. Linking asks every segment for
 * every key, nearly always in vain. A segment never changes, so its filter cannot go stale.
 */
final class RecordSieve {

  /** 48 bytes, for about 24 terms. */
  private static final int WORDS_PER_DOCUMENT = 6;

  /** A smaller question is likely from someone who waits, and never pays for the filter. */
  private static final int BULK_TERMS = 1000;

  /** Making the filter costs about as much as this many look-ups for each document. */
  private static final int COST_PER_DOCUMENT = 4;

  private static final Map<IndexReader.CacheKey, Map<String, RecordSieve>> BY_SEGMENT =
      new WeakHashMap<>();

  private long asked;
  private volatile long @Nullable [] words;

  private RecordSieve() {}

  /** A test that is false only for terms that the segment lacks, for a question of this size. */
  static LongPredicate of(LeafReader segment, String field, int terms) throws IOException {
    IndexReader.CacheHelper identity = segment.getCoreCacheHelper();
    if (identity == null) {
      return term -> true;
    }
    RecordSieve sieve = of(identity.getKey(), field);
    long[] words = terms < BULK_TERMS ? sieve.words : sieve.onceWorthwhile(segment, field, terms);
    return term -> words == null || mayHold(words, term);
  }

  private static synchronized RecordSieve of(IndexReader.CacheKey segment, String field) {
    return BY_SEGMENT
        .computeIfAbsent(segment, first -> new HashMap<>())
        .computeIfAbsent(field, first -> new RecordSieve());
  }

  private synchronized long @Nullable [] onceWorthwhile(LeafReader segment, String field, int terms)
      throws IOException {
    asked += terms;
    if (words == null && asked >= (long) COST_PER_DOCUMENT * segment.maxDoc()) {
      long[] made = new long[Math.multiplyExact(WORDS_PER_DOCUMENT, segment.maxDoc())];
      for (Kind kind : List.of(Kind.RECORD_KEY, Kind.RECORD_PRINT)) {
        TermWalk.over(
            kind,
            Terms.getTerms(segment, field).iterator(),
            term -> made[word(made, term)] |= bits(term));
      }
      words = made;
    }
    return words;
  }

  private static boolean mayHold(long[] words, long term) {
    boolean sifted = Kind.RECORD_KEY.has(term) || Kind.RECORD_PRINT.has(term);
    return !sifted || (bits(term) & ~words[word(words, term)]) == 0;
  }

  /** By the first bits of the term's hash, so that sorted terms read the words in order. */
  private static int word(long[] words, long term) {
    return (int) (((term << Byte.SIZE >>> Integer.SIZE) * words.length) >>> Integer.SIZE);
  }

  /** Four of them. A shift reads only the lowest six bits of its distance. */
  private static long bits(long term) {
    long hash = Hashes.mix(term, term >>> 21);
    return 1L << (hash >>> 58) | 1L << (hash >>> 52) | 1L << (hash >>> 46) | 1L << (hash >>> 40);
  }
}
