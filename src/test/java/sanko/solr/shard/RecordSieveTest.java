package sanko.solr.shard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;
import sanko.solr.index.Kind;

class RecordSieveTest {
  private static final List<Kind> KINDS = List.of(Kind.RECORD_KEY, Kind.RECORD_PRINT, Kind.ID);

  private final Random random = new Random(1);

  @Test
  void passesEveryHeldTermAndFewOtherKeys() throws IOException {
    LongStream.Builder held = LongStream.builder();
    try (var writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
      for (int document = 0; document < 300; document++) {
        long[] terms = KINDS.stream().flatMapToLong(kind -> some(kind, 12)).toArray();
        LongStream.of(terms).forEach(held);
        writer.addDocument(
            LongStream.of(terms)
                .mapToObj(term -> new StringField("f", Kind.bytes(term), Field.Store.NO))
                .toList());
      }
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        LeafReader segment = reader.leaves().get(0).reader();
        assertThat(passed(RecordSieve.of(segment, "f", 10))).as("not yet made").isEqualTo(10_000);

        assertThat(held.build().allMatch(RecordSieve.of(segment, "f", 5000))).isTrue();
        assertThat(passed(RecordSieve.of(segment, "f", 10))).isLessThan(100);
      }
    }
  }

  private long passed(LongPredicate sieve) {
    return some(Kind.RECORD_KEY, 10_000).filter(sieve).count();
  }

  private LongStream some(Kind kind, int count) {
    return random.longs(count).map(kind::term);
  }
}
