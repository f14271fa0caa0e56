package sanko.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import sanko.lexicon.Keyword;
import sanko.lexicon.Lexicon;
import sanko.text.Tokens;

/** Turns the tags of a reference's tokens into its fields. */
public final class Segmenter {
  private static final int LONGEST_CLOSING_CUES = 5;

  private Segmenter() {}

  /** Cuts the text by the tag that the function gives each token. */
  public static LabelledReference cut(Tokens tokens, IntUnaryOperator tags, Lexicon lexicon) {
    List<Segment> segments = new ArrayList<>();
    int free = 0;
    boolean titled = false;
    for (int start = 0, end; start < tokens.count(); start = end) {
      Label label = Tags.label(tags.applyAsInt(start));
      end = start + 1;
      while (end < tokens.count()
          && Tags.label(tags.applyAsInt(end)) == label
          && !Tags.opens(tags.applyAsInt(end))) {
        end++;
      }
      if (label == null) {
        continue;
      }
      int first = Cues.skipOpening(tokens, label, start, end);
      if (first == end && label != Label.VOLUME && label != Label.ISSUE) {
        continue;
      }
      // A lone "V" is the fifth volume.
      first = Math.min(first, end - 1);
      int stop = Math.max(first + 1, end - LONGEST_CLOSING_CUES);
      while (Cues.skipClosing(tokens, label, stop, end) < end) {
        stop++;
      }
      titled |= label == Label.TITLE;
      // Proceedings that are cited whole stay a book.
      if (label == Label.BOOKTITLE && titled && namesMeeting(tokens, first, stop, lexicon)) {
        label = Label.CONFERENCE;
      }
      Segment segment = Edges.around(tokens, label, first, stop, free);
      segments.add(segment);
      free = segment.end();
    }
    return new LabelledReference(tokens.text(), segments);
  }

  private static boolean namesMeeting(Tokens tokens, int start, int end, Lexicon lexicon) {
    for (int token = start; token < end; token++) {
      int keyword =
          lexicon.keyword(
              tokens.hash(token), tokens.text(), tokens.start(token), tokens.end(token));
      if (keyword == Keyword.PROCEEDINGS.code()) {
        return true;
      }
    }
    return false;
  }
}
