package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import sanko.solr.store.Entry;

/** Questions and answers as they travel between the nodes of a SolrCloud. */
final class Wire {
  /** Carries the version of this form. */
  static final String TOPIC = "sanko.v1.topic";

  static final String ANSWER = "sanko.v1.answer";
  private static final String TERMS = "sanko.terms";
  private static final String QUERY = "sanko.query";
  private static final String AFTER = "sanko.after";
  private static final String LIMIT = "sanko.limit";

  private Wire() {}

  static void write(Question question, ModifiableSolrParams params) {
    params.set(TOPIC, question.topic().name());
    params.set(TERMS, question.terms().toString());
    params.set(QUERY, question.query());
    params.set(AFTER, question.after());
    params.set(LIMIT, question.limit());
  }

  static Question question(SolrParams params) {
    try {
      return new Question(
          Question.Topic.valueOf(params.get(TOPIC)),
          TermSet.parse(params.get(TERMS, "")),
          params.get(QUERY, ""),
          params.get(AFTER, ""),
          params.getInt(LIMIT, 0));
    } catch (IllegalArgumentException e) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          TOPIC + " is for Sanko's own requests between shards: " + e.getMessage(),
          e);
    }
  }

  static byte[] bytes(Answer answer) throws IOException {
    ByteBuffersDataOutput out = new ByteBuffersDataOutput();
    out.writeVInt(answer.hits().size());
    for (Hit hit : answer.hits()) {
      byte[] entry = Entry.encode(hit.header(), hit.references());
      out.writeVInt(entry.length);
      out.writeBytes(entry);
      out.writeVInt(hit.terms().size());
      for (long[] terms : hit.terms()) {
        out.writeVInt(terms.length);
        for (long term : terms) {
          out.writeLong(term);
        }
      }
    }
    out.writeVInt(answer.counts().size());
    for (Map.Entry<Long, Integer> count : answer.counts().entrySet()) {
      out.writeLong(count.getKey());
      out.writeVInt(count.getValue());
    }
    out.writeVLong(answer.total());
    return out.toArrayCopy();
  }

  static Answer answer(byte[] bytes) throws IOException {
    ByteArrayDataInput in = new ByteArrayDataInput(bytes);
    List<Hit> hits = new ArrayList<>();
    for (int left = in.readVInt(); left > 0; left--) {
      int length = in.readVInt();
      Entry entry = new Entry(new BytesRef(bytes, in.getPosition(), length));
      in.skipBytes(length);
      List<long[]> terms = new ArrayList<>();
      for (int arrays = in.readVInt(); arrays > 0; arrays--) {
        long[] array = new long[in.readVInt()];
        in.readLongs(array, 0, array.length);
        terms.add(array);
      }
      hits.add(new Hit(entry.header(), entry.references(), terms));
    }
    Map<Long, Integer> counts = new HashMap<>();
    for (int left = in.readVInt(); left > 0; left--) {
      counts.put(in.readLong(), in.readVInt());
    }
    return new Answer(hits, counts, in.readVLong());
  }
}
