package sanko.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;

/** Joins the text of marked-up fields into a reference with single spaces. */
final class Pieces {
  /** Markup tags each name, page and part of a date; Sanko labels the whole run. */
  private static final Set<Label> RUNS =
      Set.of(Label.AUTHOR, Label.EDITOR, Label.TRANSLATOR, Label.PAGES, Label.DATE);

  private final StringBuilder text = new StringBuilder();
  private final List<Segment> segments = new ArrayList<>();
  private @Nullable Label open;
  private int start;

  void append(String piece) {
    for (int i = 0; i < piece.length(); i++) {
      char c = piece.charAt(i);
      if (!Character.isWhitespace(c)) {
        text.append(c);
      } else if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
        text.append(' ');
      }
    }
  }

  void open(Label label) {
    open = label;
    start = text.length();
  }

  boolean isOpen() {
    return open != null;
  }

  void close() {
    String field = text.substring(start);
    int from = start + field.length() - field.stripLeading().length();
    int to = start + field.stripTrailing().length();
    if (open != null && from < to) {
      Segment last = segments.isEmpty() ? null : segments.get(segments.size() - 1);
      if (last != null
          && last.label() == open
          && RUNS.contains(open)
          && text.substring(last.end(), from).matches("[\\P{L}&&\\P{N}]*(and|und|et)?\\P{L}*")) {
        from = segments.remove(segments.size() - 1).start();
      }
      segments.add(new Segment(open, from, to));
    }
    open = null;
  }

  boolean has(Label label) {
    return segments.stream().anyMatch(segment -> segment.label() == label);
  }

  LabelledReference build() {
    return new LabelledReference(text.toString().stripTrailing(), segments);
  }
}
