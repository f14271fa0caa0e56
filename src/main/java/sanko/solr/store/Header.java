package sanko.solr.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;

/**
 * What is kept of a document besides its references.
 *
 * @param record its id and metadata, without text
 * @param parent the id of the work that it is a file or page of, or null
 * @param corrections a curator's, as they were given
 */
public record Header(
    Publication record,
    @Nullable String parent,
    String status,
    String model,
    List<String> corrections) {

  public String id() {
    return record.id();
  }

  /** The id of the work that the document is, or is a part of. */
  public String work() {
    return parent == null ? id() : parent;
  }

  void write(DataOutput out) throws IOException {
    out.writeString(id());
    write(out, record.title());
    write(out, record.authors());
    out.writeZInt(Objects.requireNonNullElse(record.year(), 0));
    write(out, record.journal());
    write(out, record.volume());
    write(out, record.issue());
    write(out, record.pages());
    write(out, record.doi());
    write(out, parent);
    out.writeString(status);
    out.writeString(model);
    write(out, corrections);
  }

  static Header read(DataInput in) throws IOException {
    Publication record =
        new Publication(
            in.readString(),
            null,
            text(in),
            texts(in),
            year(in),
            text(in),
            text(in),
            text(in),
            text(in),
            text(in));
    return new Header(record, text(in), in.readString(), in.readString(), texts(in));
  }

  private static void write(DataOutput out, @Nullable String text) throws IOException {
    out.writeString(text == null ? "" : text);
  }

  private static void write(DataOutput out, List<String> texts) throws IOException {
    out.writeVInt(texts.size());
    for (String text : texts) {
      out.writeString(text);
    }
  }

  private static @Nullable String text(DataInput in) throws IOException {
    String text = in.readString();
    return text.isEmpty() ? null : text;
  }

  private static @Nullable Integer year(DataInput in) throws IOException {
    int year = in.readZInt();
    return year == 0 ? null : year;
  }

  private static List<String> texts(DataInput in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readVInt(); left > 0; left--) {
      texts.add(in.readString());
    }
    return texts;
  }
}
