package sanko.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reference cites, if anything. */
public final class Decision {
  private final List<Work> targets;

  Decision(List<Work> targets) {
    this.targets = targets;
  }

  /** The cited record and then its duplicates; empty when there is no link. */
  public List<Work> targets() {
    return targets;
  }

  /** The cited record's id, or null. */
  public @Nullable String target() {
    return targets.isEmpty() ? null : targets.get(0).id();
  }

  /** From 0.5 to 1 for a link, and 0 for none. */
  public double score() {
    return targets.isEmpty() ? 0 : 1;
  }

  /** The evidence, a line a part. It names no record but the target. */
  public List<String> explanation() {
    return List.of(targets.isEmpty() ? "no record has this title" : "title: agrees");
  }
}
