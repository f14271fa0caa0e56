package sanko.train;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.lexicon.Lexicon;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;
import sanko.parse.Segmenter;
import sanko.parse.Tags;
import sanko.text.Tokens;

/** Relabels what the corpora label in different ways, so that they teach one convention. */
public final class Conventions {
  private static final Pattern ISSUE_CUE =
      Pattern.compile("(?i)\\W*(no|nr|n|n°|issue|heft|number)\\b.*");
  private static final Pattern VOLUME_THEN_ISSUE =
      Pattern.compile("(\\D*\\d+(?:[-–]\\d+)?)[ ,.(:]+(\\D*\\d.*)");
  private static final Pattern YEAR_THEN_VOLUME = Pattern.compile("(19|20)\\d\\d[\\w ]*;(?= ?\\d)");
  private static final Pattern DOI = Pattern.compile("(?s).*\\b10\\.\\d{4,}/.*");
  private static final Pattern DOI_LINK =
      Pattern.compile("(?is)\\W*(doi|10\\.|https?://(dx\\.)?doi).*");
  private static final Pattern MARKER = Pattern.compile("\\s*(\\[\\w+]|\\d{1,3}\\.?)\\s*");
  private static final Pattern ACCESS_CUE =
      Pattern.compile("(?i)(accessed|retrieved|visited)( on)?\\W*$");
  private static final Pattern PART_OF_WHOLE =
      Pattern.compile("(?is).*\\b(in|proc\\w*|conf\\w*)\\b.*");

  private Conventions() {}

  /** Moves cues and punctuation out of the fields. */
  public static LabelledReference bare(LabelledReference reference) {
    Tokens tokens = new Tokens(reference.text());
    int[] tags = Tags.of(reference, tokens);
    return Segmenter.cut(tokens, token -> tags[token], Lexicon.EMPTY);
  }

  public static LabelledReference reconcile(LabelledReference reference) {
    String text = reference.text();
    List<Segment> segments = new ArrayList<>();
    int free = 0;
    for (Segment segment : reference.segments()) {
      String before = text.substring(free, segment.start());
      String value = reference.text(segment);
      if (free == 0 && MARKER.matcher(before).matches()) {
        segments.add(new Segment(Label.MARKER, 0, segment.start()));
      }
      Label previous = segments.isEmpty() ? null : segments.get(segments.size() - 1).label();
      boolean afterVolume = previous == Label.VOLUME;
      Matcher year = YEAR_THEN_VOLUME.matcher(value);
      int start = segment.start();
      if (segment.label() == Label.VOLUME && !reference.has(Label.DATE) && year.lookingAt()) {
        segments.add(new Segment(Label.DATE, start, start + year.end()));
        start += year.end();
        value = value.substring(year.end());
      }
      Matcher both = VOLUME_THEN_ISSUE.matcher(value);
      Matcher access = ACCESS_CUE.matcher(before);
      Label label = segment.label();
      if (label == Label.VOLUME
          && afterVolume
          && before.contains(",")
          && !reference.has(Label.PAGES)) {
        label = Label.PAGES;
      } else if (label == Label.VOLUME
          && (afterVolume || ISSUE_CUE.matcher(before + value).matches())) {
        label = reference.has(Label.ISSUE) ? label : Label.ISSUE;
      } else if (label == Label.VOLUME && !reference.has(Label.ISSUE) && both.matches()) {
        segments.add(new Segment(Label.VOLUME, start, start + both.end(1)));
        label = Label.ISSUE;
        start += both.start(2);
      } else if (label == Label.LOCATION
          && previous == Label.JOURNAL
          && (value.matches("U\\.? ?S\\.? ?A\\.?") || before.matches("\\W?\\s*\\(\\s*"))) {
        label = Label.JOURNAL;
        start = segments.remove(segments.size() - 1).start();
      } else if (DOI_LINK.matcher(value).matches() && DOI.matcher(value).matches()) {
        label = Label.DOI;
      } else if (label == Label.DATE && access.find()) {
        label = Label.NOTE;
        start = free + access.start();
      } else if (label == Label.BOOKTITLE
          && !reference.has(Label.TITLE)
          && !PART_OF_WHOLE.matcher(before + " " + value).matches()) {
        label = Label.TITLE;
      }
      segments.add(new Segment(label, start, segment.end()));
      free = segment.end();
    }
    return new LabelledReference(text, segments);
  }
}
