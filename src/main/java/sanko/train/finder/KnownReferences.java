package sanko.train.finder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sanko.SankoException;
import sanko.find.LabelledText;

/** Locates a document's known references, or their lines, in its text. */
final class KnownReferences {
  private static final Pattern LINE = Pattern.compile("\\S[^\\n\\r\\f]*");

  /** A shorter line, such as "12.", may stand in the body too. */
  private static final int DISTINCTIVE = 25;

  private KnownReferences() {}

  static LabelledText ofLines(String text, List<String> referenceLines) {
    Set<String> wanted = new HashSet<>(referenceLines.stream().map(String::strip).toList());
    List<MatchResult> lines = LINE.matcher(text).results().toList();
    BitSet references = new BitSet();
    int runStart = 0;
    int runLength = 0;
    for (int i = 0; i <= lines.size(); i++) {
      if (i < lines.size() && wanted.contains(lines.get(i).group().strip())) {
        runLength += lines.get(i).group().length();
        continue;
      }
      if (runLength >= DISTINCTIVE) {
        references.set(lines.get(runStart).start(), lines.get(i - 1).end());
      }
      runStart = i + 1;
      runLength = 0;
    }
    return new LabelledText(text, references, new BitSet());
  }

  /** White space may differ, and other lines may interrupt a reference. */
  static LabelledText ofReferences(String text, List<String> printed) {
    List<Integer> offsets = new ArrayList<>();
    StringBuilder dense = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (!Character.isWhitespace(text.charAt(at))) {
        offsets.add(at);
        dense.append(text.charAt(at));
      }
    }
    BitSet references = new BitSet();
    BitSet starts = new BitSet();
    int from = 0;
    for (String reference : printed) {
      String rest = reference.replaceAll("\\p{javaWhitespace}", "");
      for (boolean first = true; !rest.isEmpty(); first = false) {
        int start = locate(dense, rest, from, reference);
        from = start;
        while (from - start < rest.length()
            && from < dense.length()
            && dense.charAt(from) == rest.charAt(from - start)) {
          from++;
        }
        references.set(offsets.get(start), offsets.get(from - 1) + 1);
        starts.set(offsets.get(start), first);
        rest = rest.substring(from - start);
      }
    }
    return new LabelledText(text, references, starts);
  }

  private static int locate(StringBuilder dense, String rest, int from, String reference) {
    for (String probe : List.of(rest, rest.substring(0, Math.min(rest.length(), 12)))) {
      int start = dense.indexOf(probe, from);
      start = start >= 0 ? start : dense.indexOf(probe);
      if (start >= 0) {
        return start;
      }
    }
    throw new SankoException("the text does not print this reference: " + reference);
  }
}
