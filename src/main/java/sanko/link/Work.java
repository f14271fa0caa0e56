package sanko.link;

import java.util.Arrays;
import sanko.document.Publication;
import sanko.normalize.Name;
import sanko.normalize.Reference;

/** A record that may be cited, prepared for comparison. Thread-safe. */
public final class Work {
  private final Publication record;

  private Work(Publication record) {
    this.record = record;
  }

  public static Work of(Publication record) {
    return new Work(record);
  }

  /** The record that a reference describes. */
  public static Work of(String id, Reference cited) {
    return of(
        new Publication(
            id,
            null,
            cited.title(),
            cited.creators().stream().map(Name::inverted).toList(),
            cited.year() == 0 ? null : cited.year(),
            cited.container(),
            cited.volume(),
            cited.issue(),
            cited.pages(),
            cited.doi()));
  }

  public String id() {
    return record.id();
  }

  public Publication record() {
    return record;
  }

  /** What to index it under. A reference to it, or a duplicate, has at least one of these. */
  public long[] keys() {
    return Keys.of(record.title());
  }

  /** Whether both records describe one work. Symmetric. */
  public boolean isSameWork(Work other) {
    return keys().length > 0 && Arrays.equals(keys(), other.keys());
  }

  /** Whether a link between the two is a self-citation. Symmetric. */
  public boolean sharesAuthor(Work other) {
    return record.authors().stream().anyMatch(other.record.authors()::contains);
  }
}
