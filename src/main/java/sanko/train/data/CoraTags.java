package sanko.train.data;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.SankoException;
import sanko.parse.LabelledReference;

/** Reads Cora's and ParsCit's lines of tagged fields, which are not XML: "&" stands bare. */
final class CoraTags {
  private static final Pattern TAG = Pattern.compile("<(/?)([A-Za-z-]+)>");

  private CoraTags() {}

  static LabelledReference read(String line) {
    Pieces pieces = new Pieces();
    String open = "";
    int at = 0;
    for (Matcher tag = TAG.matcher(line); tag.find(); at = tag.end()) {
      String name = tag.group(2).toLowerCase(Locale.ROOT);
      boolean closing = !tag.group(1).isEmpty();
      pieces.append(line.substring(at, tag.start()));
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
    pieces.append(line.substring(at));
    return pieces.build();
  }
}
