package sanko.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;

/** A labelled reference as [label or null, text] pairs, whose texts join to the printed string. */
public final class SegmentsJson {
  private static final JsonFactory JSON = new JsonFactory();

  private SegmentsJson() {}

  public static List<List<@Nullable String>> pairs(LabelledReference reference) {
    List<List<@Nullable String>> pairs = new ArrayList<>();
    String text = reference.text();
    int at = 0;
    for (Segment segment : reference.segments()) {
      if (at < segment.start()) {
        pairs.add(Arrays.asList(null, text.substring(at, segment.start())));
      }
      pairs.add(Arrays.asList(segment.label().id(), reference.text(segment)));
      at = segment.end();
    }
    if (at < text.length()) {
      pairs.add(Arrays.asList(null, text.substring(at)));
    }
    return pairs;
  }

  /** One line of {@code {"segments": …}}, as training reads it, with no line end. */
  public static String toJson(LabelledReference reference) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(line)) {
      json.writeStartObject();
      json.writeArrayFieldStart("segments");
      for (List<@Nullable String> pair : pairs(reference)) {
        json.writeStartArray();
        json.writeString(pair.get(0));
        json.writeString(pair.get(1));
        json.writeEndArray();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }
}
