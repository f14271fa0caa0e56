package sanko.solr.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sanko.document.Publication;
import sanko.link.Keys;
import sanko.link.Records;
import sanko.normalize.Reference;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;
import sanko.solr.store.StoredReference;
import sanko.text.Resources;

/**
 * Indexes hold these terms, and queries must ask for the same. Whatever changes one, in keys,
 * prints, kinds or the folding of names and pages, needs a new {@link Keys#VERSION} and file.
 */
class EntryTermsTest {
  /** A line as {@link Records} reads it, then its terms as a record and as a reference. */
  static Stream<List<String>> pinned() {
    return Resources.rows("solr/terms-k" + Keys.VERSION + ".txt", "\t").stream();
  }

  @ParameterizedTest
  @MethodSource("pinned")
  void termsStayAsReleased(List<String> row) {
    Reference reference = Records.reference(row.get(0));
    long journal = WordHashes.hash(reference.container());

    assertThat(
            terms(
                Records.record("pmid:17", row.get(0)),
                null,
                new StoredReference(reference, List.of(), journal, false, null)))
        .isEqualTo(row.subList(1, 3));
  }

  @Test
  void termsOfPartsAndCorrectionsStayAsReleased() {
    Reference blank = Reference.builder("").build();

    assertThat(
            terms(
                Publication.of("page-2", null),
                "book",
                new StoredReference(blank, List.of(), 0, true, "chosen")))
        .containsExactly("664a4d5c286a312c64 7039797b7854190a7c", "63044b2e1576243b64");
  }

  /** For each position, its terms' bytes in hexadecimal. */
  static List<String> terms(Publication record, String parent, StoredReference reference) {
    Header header = new Header(record, parent, "ok", "model", List.of());
    EntryTerms stream = new EntryTerms(Entry.ofValue(Entry.encode(header, List.of(reference))));
    List<Set<String>> positions = new ArrayList<>();
    stream.reset();
    while (stream.incrementToken()) {
      int steps = stream.getAttribute(PositionIncrementAttribute.class).getPositionIncrement();
      Stream.generate(TreeSet<String>::new).limit(steps).forEach(positions::add);
      BytesRef term = stream.getAttribute(TermToBytesRefAttribute.class).getBytesRef();
      positions
          .get(positions.size() - 1)
          .add(HexFormat.of().formatHex(term.bytes, term.offset, term.offset + term.length));
    }
    return positions.stream().map(terms -> String.join(" ", terms)).toList();
  }
}
