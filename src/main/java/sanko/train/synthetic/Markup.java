package sanko.train.synthetic;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.parse.Label;
import sanko.parse.LabelledReference;

/** A labelled reference on one line: {@code <author:Hale, R.> (<date:2011>). <title:Tides>.} */
public final class Markup {
  private static final Pattern FIELD = Pattern.compile("<([a-z]+):([^<>]*)>");
  private static final Pattern DOUBLED_STOP = Pattern.compile("((?<!\\.)[.?!]>?)\\.(?!\\.)");

  private Markup() {}

  /** Reads the fields, and drops a full stop that follows another, as a typesetter would. */
  public static LabelledReference read(String marked) {
    String text = DOUBLED_STOP.matcher(marked).replaceAll("$1");
    LabelledReference.Builder reference = new LabelledReference.Builder();
    Matcher field = FIELD.matcher(text);
    int at = 0;
    for (; field.find(); at = field.end()) {
      reference.add(null, plain(text.substring(at, field.start())));
      reference.add(Label.of(field.group(1)), plain(field.group(2)));
    }
    return reference.add(null, plain(text.substring(at))).build();
  }

  /** Makes a value safe to put inside a field. */
  static String escape(String value) {
    return value.replace('<', '＜').replace('>', '＞');
  }

  private static String plain(String text) {
    return text.replace('＜', '<').replace('＞', '>');
  }
}
