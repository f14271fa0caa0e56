package sanko.train.data;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.format.SegmentsJson;
import sanko.parse.LabelledReference;

/**
 * A reference on one line with its fields in tags, as Cora and ParsCit have them. It is not XML: an
 * ampersand stands bare.
 */
public final class TaggedLine {
  private static final Pattern TAG = Pattern.compile("<(/?)([A-Za-z-]+)>");

  private TaggedLine() {}

  /** The line that {@link #read} reads back. */
  public static String write(LabelledReference reference) {
    StringBuilder line = new StringBuilder();
    for (List<@Nullable String> pair : SegmentsJson.pairs(reference)) {
      String text = String.valueOf(pair.get(1)).replace("<", "&lt;").replaceAll("\\R", " ");
      line.append(
          pair.get(0) == null ? text : "<" + pair.get(0) + ">" + text + "</" + pair.get(0) + ">");
    }
    return line.toString();
  }

  public static LabelledReference read(String line) {
    Pieces pieces = new Pieces();
    String open = "";
    int at = 0;
    for (Matcher tag = TAG.matcher(line); tag.find(); at = tag.end()) {
      String name = tag.group(2).toLowerCase(Locale.ROOT);
      boolean closing = !tag.group(1).isEmpty();
      pieces.append(line.substring(at, tag.start()).replace("&lt;", "<"));
      if (!open.equals(closing ? name : "")) {
        throw new SankoException(
            open.isEmpty() ? tag.group() + " closes nothing" : "<" + open + "> is not closed");
      } else if (closing) {
        pieces.close();
      } else {
        pieces.open(XmlDialect.ofTag(name));
      }
      open = closing ? "" : name;
    }
    if (!open.isEmpty() || at == 0) {
      throw new SankoException(
          at == 0 ? "no tag such as <author>" : "<" + open + "> is not closed");
    }
    pieces.append(line.substring(at).replace("&lt;", "<"));
    return pieces.build();
  }
}
