package sanko.find;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sanko.find.Finding.Status;

/** Finds the references in a document's plain text. Immutable and thread-safe. */
public final class ReferenceFinder {
  public static final int MAX_CHARACTERS = 50_000_000;
  public static final int MAX_REFERENCES = 50_000;

  private static final Pattern HEADING =
      Pattern.compile("(?i)[\\d. ]*(references|bibliography|literatur|(参考|引用)?文\\s*献):?");
  private static final Pattern MARKER = Pattern.compile("\\[\\w+]|\\(?\\d{1,3}[.)]\\s");

  private ReferenceFinder() {}

  /** The finder whose model is in the jar. */
  public static ReferenceFinder shipped() {
    return new ReferenceFinder();
  }

  /** Never throws: the status says why a text gave no references. */
  public Finding find(String text) {
    if (text.length() > MAX_CHARACTERS) {
      return Finding.nothing(Status.TOO_LONG);
    }
    if (text.isBlank()) {
      return Finding.nothing(Status.EMPTY);
    }
    if (text.chars().limit(4096).filter(c -> c < '\t').count()
        > Math.min(text.length(), 4096) / 50) {
      return Finding.nothing(Status.BINARY);
    }
    List<String> lines =
        text.lines()
            .map(String::strip)
            .dropWhile(line -> !HEADING.matcher(line).matches())
            .skip(1)
            .filter(line -> !line.isEmpty())
            .toList();
    List<String> references = new ArrayList<>();
    boolean numbered = !lines.isEmpty() && MARKER.matcher(lines.get(0)).lookingAt();
    for (String line : lines) {
      int last = references.size() - 1;
      if (last < 0
          || (numbered ? MARKER.matcher(line).lookingAt() : references.get(last).endsWith("."))) {
        references.add(line);
      } else {
        references.set(last, references.get(last) + " " + line);
      }
    }
    return new Finding(references, references.isEmpty() ? Status.NONE : Status.OK);
  }
}
