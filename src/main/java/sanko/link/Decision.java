package sanko.link;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a reference cites, if anything. */
public final class Decision {
  /** Each this much more weight halves the distance of the score from 1. */
  private static final double HALVING_WEIGHT = 4;

  private final List<Work> targets;
  private final double score;
  private final Supplier<List<String>> explanation;

  private Decision(List<Work> targets, double score, Supplier<List<String>> explanation) {
    this.targets = targets;
    this.score = score;
    this.explanation = explanation;
  }

  static Decision link(List<Work> targets, Evidence evidence) {
    double doubt = Math.pow(0.5, 1 + (evidence.weight() - Evidence.ENOUGH) / HALVING_WEIGHT);
    return new Decision(
        List.copyOf(targets), Math.round(1000 * (1 - doubt)) / 1000.0, evidence::explanation);
  }

  static Decision none(Supplier<List<String>> explanation) {
    return new Decision(List.of(), 0, explanation);
  }

  /** The cited record and then its duplicates; empty when there is no link. */
  public List<Work> targets() {
    return targets;
  }

  /** The cited record's id, or null. */
  public @Nullable String target() {
    return targets.isEmpty() ? null : targets.get(0).id();
  }

  /** From 0.5 to 1 for a link, and 0 for none. It ranks links, and is not a probability. */
  public double score() {
    return score;
  }

  /** The evidence, a line a part; without a link, that of the nearest record. It names none. */
  public List<String> explanation() {
    return explanation.get();
  }
}
