package sanko.solr.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

  /** The printed string without the number or key that it has in its list. */
  public String unmarked() {
    boolean marked = segments.size() > 1 && segments.get(0).label() == Label.MARKER;
    return marked ? reference.raw().substring(segments.get(1).start()) : reference.raw();
  }
}
