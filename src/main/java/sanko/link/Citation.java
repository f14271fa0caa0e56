package sanko.link;

import sanko.normalize.Reference;

/** A reference, prepared for comparison. Thread-safe. */
public final class Citation {
  private final Reference reference;

  private Citation(Reference reference) {
    this.reference = reference;
  }

  public static Citation of(Reference reference) {
    return new Citation(reference);
  }

  public Reference reference() {
    return reference;
  }

  /** Distinct, and evenly spread in every bit. */
  public long[] keys() {
    return Keys.of(reference.title());
  }
}
