package sanko.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A printed reference and its fields, in order and without overlap. Text outside every segment is a
 * delimiter: punctuation, or a cue such as "In", "pp." or "(eds.)".
 */
public record LabelledReference(String text, List<Segment> segments) {

  public LabelledReference {
    segments = List.copyOf(segments);
  }

  /** The printed text of one of this reference's segments. */
  public String text(Segment segment) {
    return text.substring(segment.start(), segment.end());
  }

  public boolean has(Label label) {
    for (Segment segment : segments) {
      if (segment.label() == label) {
        return true;
      }
    }
    return false;
  }

  /** Joins pieces of text into a reference. */
  public static final class Builder {
    private final StringBuilder text = new StringBuilder();
    private final List<Segment> segments = new ArrayList<>();

    /** Appends a field, or a delimiter where the label is null. */
    public Builder add(@Nullable Label label, String piece) {
      if (label != null && !piece.isEmpty()) {
        segments.add(new Segment(label, text.length(), text.length() + piece.length()));
      }
      text.append(piece);
      return this;
    }

    public LabelledReference build() {
      return new LabelledReference(text.toString(), segments);
    }
  }
}
