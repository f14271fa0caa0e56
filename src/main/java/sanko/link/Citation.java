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

  /** Null where a rule excludes the work. */
  @Nullable Evidence against(Work work) {
    Comparison last = latest;
    if (last != null && last.work.equals(work)) {
      return last.evidence;
    }
    Evidence evidence = Evidence.ifPossible(description(), work.description());
    if (evidence != null && evidence.isEnough()) {
      latest = new Comparison(work, evidence);
    }
    return evidence;
  }

  Description description() {
    if (description == null) {
      description = new Description(reference);
    }
    return description;
  }
}
