package sanko.solr.index;

import org.apache.lucene.util.BytesRef;
import sanko.text.Hashes;

/**
 * The kinds of term in Sanko's field. A term is a long: the kind's letter, then as many bits of a
 * hash as the kind needs. Keys are short, since a collision only adds a candidate.
 */
public enum Kind {
  /** A work's own id. */
  ID('i', 56),
  /** The own id of a file or page of a work. */
  PART('f', 56),
  /** The id of the work that the document is a part of. */
  PARENT('p', 56),
  /** A key by which references find this record. */
  RECORD_KEY('r', 35),
  /** What duplicates of this record have in common with it. */
  RECORD_PRINT('s', 35),
  /** A key by which a reference finds records. */
  REFERENCE_KEY('k', 35),
  /** What other references to the same work have in common with this one. */
  REFERENCE_PRINT('g', 42),
  /** The id that a curator linked a reference to. */
  TARGET('c', 56),
  AUTHOR('a', 56),
  TITLE_WORD('w', 42),
  JOURNAL('j', 42),
  VOLUME('v', 42),
  YEAR('y', 14),
  DOI('d', 42);

  private static final int PAYLOAD_BITS = 56;
  private static final int ASCII_BITS = 7;
  private static final int MAX_BYTES = 1 + PAYLOAD_BITS / ASCII_BITS;

  private final long prefix;
  private final int bits;

  Kind(char letter, int bits) {
    this.prefix = (long) letter << PAYLOAD_BITS;
    this.bits = bits;
  }

  /** The term that holds the lowest bits of the value. */
  public long term(long value) {
    return prefix | (value & ((1L << bits) - 1)) << (PAYLOAD_BITS - bits);
  }

  /** The term for exactly this text. */
  public long term(String text) {
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = Hashes.mix(hash, text.charAt(i));
    }
    return term(hash >>> Byte.SIZE);
  }

  public long[] terms(long[] values) {
    long[] terms = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      terms[i] = term(values[i]);
    }
    return terms;
  }

  public boolean has(long term) {
    return term >>> PAYLOAD_BITS == prefix >>> PAYLOAD_BITS;
  }

  /** The term of this kind with the value of another term of the same width. */
  public long from(long term) {
    return prefix | (term & ((1L << PAYLOAD_BITS) - 1));
  }

  /**
   * A term's bytes, which sort as the terms do. They are ASCII, since highlighters and Solr's admin
   * pages read any term as UTF-8. Zeros at the end are left out.
   */
  public static BytesRef bytes(long term) {
    return bytes(term, buffer());
  }

  /** As {@link #bytes(long)}, in a {@link #buffer} that the next call overwrites. */
  public static BytesRef bytes(long term, BytesRef buffer) {
    for (int i = 0; i < MAX_BYTES; i++) {
      buffer.bytes[i] = (byte) ((term >>> (PAYLOAD_BITS - ASCII_BITS * i)) & 0x7f);
    }
    buffer.length = MAX_BYTES - Long.numberOfTrailingZeros(term) / ASCII_BITS;
    return buffer;
  }

  public static BytesRef buffer() {
    return new BytesRef(MAX_BYTES);
  }

  public static long ofBytes(BytesRef bytes) {
    long term = 0;
    for (int i = 0; i < bytes.length; i++) {
      term |= (long) bytes.bytes[bytes.offset + i] << (PAYLOAD_BITS - ASCII_BITS * i);
    }
    return term;
  }
}
