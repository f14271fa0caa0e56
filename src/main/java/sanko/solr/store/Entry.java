package sanko.solr.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;
import sanko.SankoException;

/**
 * All that Sanko keeps of one document: a version byte, the header, the number of references, the
 * length of each, and the references. Any one reference can be read without the others.
 */
public final class Entry {
  private static final byte VERSION = 1;

  private final BytesRef bytes;
  private final Header header;

  /** Where each reference starts, and where the last one ends. */
  private final int[] offsets;

  /** A view of the bytes, which must not change while it is used. */
  public Entry(BytesRef bytes) {
    this.bytes = bytes;
    ByteArrayDataInput in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
    header = readHeader(in);
    offsets = new int[in.readVInt() + 1];
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] = offsets[i - 1] + in.readVInt();
    }
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] += in.getPosition();
    }
  }

  /** The entry in a field's value, as Solr hands it over from the index, its log or a leader. */
  public static Entry ofValue(Object value) {
    if (value instanceof byte[] array) {
      return new Entry(new BytesRef(array));
    }
    throw new SankoException(
        "only sanko.solr.ReferenceProcessorFactory writes this field;"
            + " send the document through it, or leave the field out");
  }

  public static byte[] encode(Header header, List<StoredReference> references) {
    try {
      ByteBuffersDataOutput out = new ByteBuffersDataOutput();
      out.writeByte(VERSION);
      header.write(out);
      out.writeVInt(references.size());
      ByteBuffersDataOutput bodies = new ByteBuffersDataOutput();
      for (StoredReference reference : references) {
        long start = bodies.size();
        ReferenceCodec.write(bodies, reference);
        out.writeVLong(bodies.size() - start);
      }
      bodies.copyTo(out);
      return out.toArrayCopy();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads no more than the header. */
  public static Header header(BytesRef bytes) {
    return readHeader(new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length));
  }

  public Header header() {
    return header;
  }

  public int size() {
    return offsets.length - 1;
  }

  public StoredReference reference(int index) {
    try {
      return ReferenceCodec.read(
          new ByteArrayDataInput(bytes.bytes, offsets[index], offsets[index + 1] - offsets[index]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<StoredReference> references() {
    List<StoredReference> references = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      references.add(reference(i));
    }
    return references;
  }

  private static Header readHeader(ByteArrayDataInput in) {
    byte version = in.readByte();
    if (version != VERSION) {
      throw new SankoException(
          "a document's references are in format %s, and this Sanko reads format %s; reindex it"
              .formatted(version, VERSION));
    }
    try {
      return Header.read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
