package sanko.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.text.Tokens;

/**
 * The CRF's labels: for each field, one for its first token and one for the rest, and one for words
 * in no field. The numbering is part of the model format.
 */
public final class Tags {
  public static final int OUTSIDE = 0;

  /** Few corpora tell a conference from its proceedings, so {@link Segmenter} does. */
  private static final List<Label> FIELDS =
      Arrays.stream(Label.values()).filter(label -> label != Label.CONFERENCE).toList();

  private static final Label[] LABELS = FIELDS.toArray(Label[]::new);

  public static final int COUNT = 1 + 2 * FIELDS.size();

  private Tags() {}

  /** The field of a tag; null for {@link #OUTSIDE}. */
  public static @Nullable Label label(int tag) {
    return tag == OUTSIDE ? null : LABELS[(tag - 1) / 2];
  }

  static boolean opens(int tag) {
    return tag % 2 == 1;
  }

  private static Label learned(Label label) {
    return label == Label.CONFERENCE ? Label.BOOKTITLE : label;
  }

  /** The tag of each token. Cues take their field's tag, whichever side of its edge they were. */
  public static int[] of(LabelledReference reference, Tokens tokens) {
    List<Run> runs = runs(reference, tokens);
    int[] tags = new int[tokens.count()];
    int free = 0;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      int start = free;
      while (Cues.skipOpening(tokens, run.label, start, run.start) < run.start) {
        start++;
      }
      int limit = i + 1 < runs.size() ? runs.get(i + 1).start : tokens.count();
      free = Cues.skipTrailing(tokens, run.label, run.end, limit);
      int opening = 1 + 2 * FIELDS.indexOf(run.label);
      Arrays.fill(tags, start, free, opening + 1);
      tags[start] = opening;
    }
    return tags;
  }

  private record Run(Label label, int start, int end) {}

  /** Each segment's tokens. Names that a corpus labels one by one are joined into their list. */
  private static List<Run> runs(LabelledReference reference, Tokens tokens) {
    List<Run> runs = new ArrayList<>();
    int token = 0;
    for (Segment segment : reference.segments()) {
      while (token < tokens.count() && tokens.end(token) <= segment.start()) {
        token++;
      }
      int start = token;
      while (token < tokens.count() && tokens.start(token) < segment.end()) {
        token++;
      }
      if (start == token) {
        continue;
      }
      Label label = learned(segment.label());
      Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
      boolean names = label == Label.AUTHOR || label == Label.EDITOR;
      if (last != null && last.label == label && start - last.end <= (names ? 1 : 0)) {
        start = runs.remove(runs.size() - 1).start;
      }
      runs.add(new Run(label, start, token));
    }
    return runs;
  }
}
