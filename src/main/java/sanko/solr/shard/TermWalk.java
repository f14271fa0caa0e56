package sanko.solr.shard;

import java.io.IOException;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import sanko.solr.index.Kind;

/** Receives each term of one kind, in order, while the dictionary stands on it. */
interface TermWalk {
  void visit(long term) throws IOException;

  static void over(Kind kind, TermsEnum dictionary, TermWalk walk) throws IOException {
    boolean none = dictionary.seekCeil(Kind.bytes(kind.term(0))) == TermsEnum.SeekStatus.END;
    for (BytesRef bytes = none ? null : dictionary.term();
        bytes != null;
        bytes = dictionary.next()) {
      long term = Kind.ofBytes(bytes);
      if (!kind.has(term)) {
        return;
      }
      walk.visit(term);
    }
  }
}
