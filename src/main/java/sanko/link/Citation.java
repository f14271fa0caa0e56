package sanko.link;

import org.jspecify.annotations.Nullable;
import sanko.normalize.Reference;

/** A reference, prepared for comparison on first use. Thread-safe. */
public final class Citation {
  private final Reference reference;
  private @Nullable Description description;

  /** Following a link backwards asks about its target twice. */
  private @Nullable Comparison latest;

  private record Comparison(Work work, Evidence evidence) {}

  private Citation(Reference reference) {
    this.reference = reference;
  }

  public static Citation of(Reference reference) {
    return new Citation(reference);
  }

  public Reference reference() {
    return reference;
  }

  /** The keys to look records up by: distinct, and evenly spread in every bit. */
  public long[] keys() {
    return Keys.ofReference(description());
  }

  Evidence against(Work work) {
    Comparison last = latest;
    if (last == null || !last.work.equals(work)) {
      last = new Comparison(work, new Evidence(description(), work.description()));
      if (last.evidence.isEnough()) {
        latest = last;
      }
    }
    return last.evidence;
  }

  private Description description() {
    if (description == null) {
      description = new Description(reference);
    }
    return description;
  }
}
