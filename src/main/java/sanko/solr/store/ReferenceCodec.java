package sanko.solr.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.ReferenceType;
import sanko.normalize.Role;
import sanko.parse.Label;
import sanko.parse.Segment;

/**
 * The bytes of one reference. A value that occurs in the printed string is kept as its place there,
 * so that all fields add little to the string's own size. Enum constants are kept as ordinals.
 */
@SuppressWarnings("EnumOrdinal") // EntryTest pins them.
final class ReferenceCodec {
  private static final Field[] FIELDS = Field.values();
  private static final Role[] ROLES = Role.values();
  private static final Label[] LABELS = Label.values();
  private static final ReferenceType[] TYPES = ReferenceType.values();
  private static final double CONFIDENCE_STEPS = 10_000;

  private static final int CORRECTED = 1;
  private static final int HAS_TARGET = 2;
  private static final int HAS_PROBLEM = 4;
  private static final int HAS_JOURNAL = 8;
  private static final int ORGANISATION = 1;
  private static final int HAS_AFFIXES = 2;

  private ReferenceCodec() {}

  static void write(DataOutput out, StoredReference stored) throws IOException {
    Reference reference = stored.reference();
    String raw = reference.raw();
    String target = stored.target();
    String problem = reference.problem();
    out.writeString(raw);
    out.writeVInt(
        (stored.corrected() ? CORRECTED : 0)
            | (target != null ? HAS_TARGET : 0)
            | (problem != null ? HAS_PROBLEM : 0)
            | (stored.journal() != 0 ? HAS_JOURNAL : 0));
    if (target != null) {
      out.writeString(target);
    }
    if (problem != null) {
      out.writeString(problem);
    }
    if (stored.journal() != 0) {
      out.writeLong(stored.journal());
    }
    out.writeVInt((int) Math.round(reference.confidence() * CONFIDENCE_STEPS));
    out.writeVInt(reference.type().ordinal());
    out.writeZInt(reference.year());
    out.writeVInt(reference.issued().month());
    out.writeVInt(reference.issued().day());
    for (Field field : FIELDS) {
      if (reference.has(field)) {
        out.writeVInt(field.ordinal() + 1);
        writeValue(out, reference.get(field), raw);
      }
    }
    out.writeVInt(0);
    for (Role role : ROLES) {
      writeNames(out, reference.names(role), raw);
    }
    writeSegments(out, stored.segments());
  }

  static StoredReference read(DataInput in) throws IOException {
    String raw = in.readString();
    int flags = in.readVInt();
    String target = (flags & HAS_TARGET) != 0 ? in.readString() : null;
    Reference.Builder reference =
        Reference.builder(raw).problem((flags & HAS_PROBLEM) != 0 ? in.readString() : null);
    long journal = (flags & HAS_JOURNAL) != 0 ? in.readLong() : 0;
    reference
        .confidence(in.readVInt() / CONFIDENCE_STEPS)
        .type(TYPES[in.readVInt()])
        .issued(new Issued(in.readZInt(), in.readVInt(), in.readVInt()));
    for (int field = in.readVInt(); field != 0; field = in.readVInt()) {
      reference.set(FIELDS[field - 1], readValue(in, raw));
    }
    for (Role role : ROLES) {
      reference.names(role, readNames(in, raw));
    }
    return new StoredReference(
        reference.build(), readSegments(in), journal, (flags & CORRECTED) != 0, target);
  }

  private static void writeNames(DataOutput out, List<Name> names, String raw) throws IOException {
    out.writeVInt(names.size());
    for (Name name : names) {
      boolean affixes = !name.particle().isEmpty() || !name.suffix().isEmpty();
      out.writeVInt((name.organisation() ? ORGANISATION : 0) | (affixes ? HAS_AFFIXES : 0));
      writeValue(out, name.family(), raw);
      writeValue(out, name.given(), raw);
      if (affixes) {
        writeValue(out, name.particle(), raw);
        writeValue(out, name.suffix(), raw);
      }
    }
  }

  private static List<Name> readNames(DataInput in, String raw) throws IOException {
    Name[] names = new Name[in.readVInt()];
    for (int i = 0; i < names.length; i++) {
      int flags = in.readVInt();
      boolean affixes = (flags & HAS_AFFIXES) != 0;
      names[i] =
          new Name(
              readValue(in, raw),
              readValue(in, raw),
              affixes ? readValue(in, raw) : "",
              affixes ? readValue(in, raw) : "",
              (flags & ORGANISATION) != 0);
    }
    return List.of(names);
  }

  private static void writeSegments(DataOutput out, List<Segment> segments) throws IOException {
    out.writeVInt(segments.size());
    int end = 0;
    for (Segment segment : segments) {
      out.writeVInt(segment.label().ordinal());
      out.writeVInt(segment.start() - end);
      out.writeVInt(segment.end() - segment.start());
      end = segment.end();
    }
  }

  private static List<Segment> readSegments(DataInput in) throws IOException {
    List<Segment> segments = new ArrayList<>();
    int end = 0;
    for (int left = in.readVInt(); left > 0; left--) {
      Label label = LABELS[in.readVInt()];
      int start = end + in.readVInt();
      end = start + in.readVInt();
      segments.add(new Segment(label, start, end));
    }
    return segments;
  }

  /** A length whose lowest bit says whether a place in the printed string follows, or bytes. */
  private static void writeValue(DataOutput out, String value, String raw) throws IOException {
    int start = value.isEmpty() ? -1 : raw.indexOf(value);
    if (start >= 0) {
      out.writeVInt(value.length() << 1 | 1);
      out.writeVInt(start);
    } else {
      byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
      out.writeVInt(bytes.length << 1);
      out.writeBytes(bytes, bytes.length);
    }
  }

  private static String readValue(DataInput in, String raw) throws IOException {
    int code = in.readVInt();
    int length = code >>> 1;
    if ((code & 1) != 0) {
      int start = in.readVInt();
      return raw.substring(start, start + length);
    }
    byte[] bytes = new byte[length];
    in.readBytes(bytes, 0, length);
    return new String(bytes, StandardCharsets.UTF_8);
  }
}
