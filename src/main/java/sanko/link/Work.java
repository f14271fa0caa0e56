package sanko.link;

import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.normalize.Name;
import sanko.normalize.Reference;

/** A record that may be cited, prepared for comparison on first use. Thread-safe. */
public final class Work {
  private final Publication record;
  private @Nullable People authors;
  private @Nullable Description description;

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

  /** What to index it under: the keys by which references and duplicates find it. */
  public long[] keys() {
    // Not kept: most records of a catalogue are never compared with anything.
    return Keys.ofRecord(
        description == null ? new Description(record, People.of(record.authors())) : description);
  }

  /** Whether both records describe one work. Symmetric. */
  public boolean isSameWork(Work other) {
    return duplicates(other) && other.duplicates(this);
  }

  private boolean duplicates(Work other) {
    Evidence evidence = Evidence.ifPossible(description(), other.description());
    return evidence != null && evidence.showsDuplicate();
  }

  /** Whether a link between the two is a self-citation. Symmetric. */
  public boolean sharesAuthor(Work other) {
    return authors().overlaps(other.authors());
  }

  private People authors() {
    People known = authors;
    if (known == null) {
      known = People.of(record.authors());
      authors = known;
    }
    return known;
  }

  /** Threads that race make equal ones. */
  Description description() {
    Description known = description;
    if (known == null) {
      known = new Description(record, authors());
      description = known;
    }
    return known;
  }
}
