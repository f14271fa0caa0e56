package sanko.normalize;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;

/** Labelled references for tests, written "{author:Ito K}. {title:Tides}". */
public final class Tagged {
  private static final Pattern FIELD = Pattern.compile("\\{(\\w+):([^}]*)}");

  private Tagged() {}

  public static LabelledReference labelled(String tagged) {
    LabelledReference.Builder builder = new LabelledReference.Builder();
    int at = 0;
    for (Matcher field = FIELD.matcher(tagged); field.find(); at = field.end()) {
      builder
          .add(null, tagged.substring(at, field.start()))
          .add(Label.of(field.group(1)), field.group(2));
    }
    return builder.add(null, tagged.substring(at)).build();
  }

  public static Parse parse(String tagged) {
    return new Parse(labelled(tagged), 0.9, null);
  }

  public static Reference reference(String tagged) {
    return Normalizer.normalize(parse(tagged));
  }
}
