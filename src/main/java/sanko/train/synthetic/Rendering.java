package sanko.train.synthetic;

import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLName;
import de.undercouch.citeproc.csl.CSLType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;
import sanko.text.Chars;
import sanko.text.Tokens;

/** Labels a rendered reference by finding its record's values in it. */
final class Rendering {
  private static final int MOST_UNEXPLAINED_WORDS = 6;

  private final Tokens tokens;
  private final List<String> words;
  private final @Nullable Label[] labels;

  private Rendering(String printed) {
    tokens = new Tokens(printed);
    words = words(tokens);
    labels = new Label[tokens.count()];
  }

  /** Empty where the authors or the year cannot be found, or too much text is left over. */
  static Optional<LabelledReference> of(String printed, CSLItemData item) {
    Rendering found = new Rendering(printed);
    boolean article = item.getType() == CSLType.ARTICLE_JOURNAL;
    found.phrase(Label.TITLE, item.getTitle());
    found.phrase(article ? Label.JOURNAL : Label.BOOKTITLE, item.getContainerTitle());
    found.phrase(Label.NOTE, item.getGenre());
    found.phrase(
        item.getGenre() == null ? Label.PUBLISHER : Label.INSTITUTION, item.getPublisher());
    found.phrase(Label.LOCATION, item.getPublisherPlace());
    boolean dated = found.phrase(Label.DATE, String.valueOf(item.getIssued().getDateParts()[0][0]));
    if (found.tokens.kind(0) == Chars.DIGIT && found.labels[0] == null) {
      found.labels[0] = Label.MARKER;
    }
    found.pages(item.getPage());
    found.phrase(Label.VOLUME, item.getVolume());
    found.phrase(Label.ISSUE, item.getIssue());
    boolean named = found.names(Label.AUTHOR, item.getAuthor());
    found.names(Label.EDITOR, item.getEditor());
    return dated && named ? found.reference() : Optional.empty();
  }

  private static List<String> words(Tokens tokens) {
    return IntStream.range(0, tokens.count()).mapToObj(tokens::folded).toList();
  }

  private boolean phrase(Label label, @Nullable String value) {
    List<String> wanted = value == null ? List.of() : words(new Tokens(value));
    for (int start = 0, end = wanted.size(); start < end && end <= words.size(); start++, end++) {
      if (words.subList(start, end).equals(wanted)
          && labels[start] == null
          && labels[end - 1] == null) {
        Arrays.fill(labels, start, end, label);
        return true;
      }
    }
    return false;
  }

  private void pages(@Nullable String range) {
    String[] ends = range == null ? new String[0] : range.split("-", -1);
    for (int cut = 0; ends.length == 2 && cut <= ends[1].length(); cut++) {
      if (phrase(Label.PAGES, ends[0] + "-" + ends[1].substring(cut))) {
        return;
      }
    }
  }

  /** Labels the first run of the names' words and initials, with any "and" between them. */
  private boolean names(Label label, CSLName @Nullable [] names) {
    List<String> parts = new ArrayList<>();
    for (CSLName name : names == null ? new CSLName[0] : names) {
      List<String> given = words(new Tokens(name.getGiven()));
      parts.addAll(words(new Tokens(name.getFamily())));
      parts.addAll(given);
      given.forEach(word -> parts.add(word.substring(0, 1)));
      parts.add(String.join("", given.stream().map(word -> word.substring(0, 1)).toList()));
    }
    int first = -1;
    int last = -1;
    for (int token = 0;
        token < words.size() && (last < 0 || (token <= last + 2 && labels[token] == null));
        token++) {
      if (labels[token] == null
          && tokens.kind(token) == Chars.UPPER
          && parts.contains(words.get(token))) {
        first = first < 0 ? token : first;
        last = token;
      }
    }
    if (first >= 0) {
      Arrays.fill(labels, first, last + 1, label);
    }
    return first >= 0;
  }

  private Optional<LabelledReference> reference() {
    List<Segment> segments = new ArrayList<>();
    int unexplained = 0;
    for (int token = 0; token < labels.length; token++) {
      Label label = tokens.kind(token) == Tokens.DOI ? Label.DOI : labels[token];
      int start = tokens.start(token);
      if (label == null) {
        unexplained += tokens.length(token) > 4 || tokens.kind(token) == Chars.DIGIT ? 3 : 1;
        continue;
      } else if (token > 0 && labels[token - 1] == label) {
        start = segments.remove(segments.size() - 1).start();
      }
      segments.add(new Segment(label, start, tokens.end(token)));
    }
    return unexplained > MOST_UNEXPLAINED_WORDS
        ? Optional.empty()
        : Optional.of(new LabelledReference(tokens.text(), segments));
  }
}
