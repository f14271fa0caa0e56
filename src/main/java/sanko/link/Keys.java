package sanko.link;

import org.jspecify.annotations.Nullable;
import sanko.text.Hashes;

final class Keys {
  private Keys() {}

  static long[] of(@Nullable String title) {
    return title == null || title.isEmpty() ? new long[0] : new long[] {Hashes.folded(title)};
  }
}
