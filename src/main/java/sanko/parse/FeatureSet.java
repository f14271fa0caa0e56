package sanko.parse;

import org.jspecify.annotations.Nullable;

/** Which features a parser's weights were learned for. Any change to them needs a new constant. */
public enum FeatureSet {
  /** What a parser learns from labels with. */
  FULL(1),

  /**
   * Three fifths of them, which are enough to learn a full parser's judgements from many
   * references.
   */
  LEAN(2);

  /** Stored in each model. */
  final int version;

  FeatureSet(int version) {
    this.version = version;
  }

  static @Nullable FeatureSet ofVersion(long version) {
    for (FeatureSet set : values()) {
      if (set.version == version) {
        return set;
      }
    }
    return null;
  }
}
