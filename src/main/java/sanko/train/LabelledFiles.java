package sanko.train;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sanko.SankoException;
import sanko.io.JsonLines;
import sanko.parse.Label;
import sanko.parse.LabelledReference;

/** Reads labelled references: a line of {@code {"segments": [[label or null, text], …]}} each. */
public final class LabelledFiles {
  private LabelledFiles() {}

  public static List<LabelledReference> read(List<Path> files) {
    List<LabelledReference> references = new ArrayList<>();
    files.forEach(file -> references.addAll(JsonLines.read(file, LabelledFiles::reference)));
    return references;
  }

  static LabelledReference reference(JsonNode record) {
    if (!record.path("segments").isArray()) {
      throw new SankoException("no \"segments\" list");
    }
    LabelledReference.Builder reference = new LabelledReference.Builder();
    for (JsonNode segment : record.path("segments")) {
      if (segment.size() != 2 || !segment.path(1).isTextual()) {
        throw new SankoException("a segment must be [label or null, text], not " + segment);
      }
      JsonNode label = segment.path(0);
      reference.add(label.isNull() ? null : Label.of(label.asText()), segment.path(1).asText());
    }
    return reference.build();
  }
}
