package sanko.solr.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.normalize.Field;
import sanko.normalize.Reference;
import sanko.parse.Label;
import sanko.parse.Segment;

/**
 * A reference as the index keeps it.
 *
 * @param segments where the parser saw each field in the printed string
 * @param journal the hash of its journal under the core's synonyms, or 0
 * @param corrected whether a curator changed its fields or its link
 * @param target the id that a curator linked it to, {@link #NO_TARGET}, or null to let Sanko decide
 */
public record StoredReference(
    Reference reference,
    List<Segment> segments,
    long journal,
    boolean corrected,
    @Nullable String target) {

  /** A curator's word that the reference cites no document in the index. */
  public static final String NO_TARGET = "";

  private static final int MAX_NUMBER_DIGITS = 3;

  /** The printed string without its number in the list. */
  public String unmarked() {
    String raw = reference.raw();
    if (segments.isEmpty() || segments.get(0).label() != Label.MARKER) {
      return raw;
    }
    int end = segments.get(0).end();
    int start = 0;
    int digits = 0;
    for (; start < raw.length(); start++) {
      char c = raw.charAt(start);
      if (start < end
          ? Character.isLetter(c)
          : !Character.isWhitespace(c) && ".)]".indexOf(c) < 0) {
        break;
      }
      digits += Character.isDigit(c) ? 1 : 0;
    }
    // A key or a year, as in [Hal04], says something about the work.
    return start < end || digits > MAX_NUMBER_DIGITS ? raw : raw.substring(start);
  }

  /** What the linker reads. It is equal wherever one work is cited in the same words. */
  public Reference linkable() {
    return reference.toBuilder().raw(unmarked()).set(Field.MARKER, "").confidence(0).build();
  }
}
