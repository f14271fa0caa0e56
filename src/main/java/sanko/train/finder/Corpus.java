package sanko.train.finder;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.find.LabelledText;
import sanko.io.JsonLines;
import sanko.parse.Label;
import sanko.text.Chars;

/** What the finder is trained on: labelled documents, and references to typeset more from. */
public final class Corpus {
  private final List<LabelledText> documents = new ArrayList<>();
  private final Map<String, List<String>> referencesBySource = new LinkedHashMap<>();
  private final Map<Label, List<String>> latinFields = new EnumMap<>(Label.class);
  private final Map<Label, List<String>> japaneseFields = new EnumMap<>(Label.class);

  private Corpus() {}

  /**
   * Reads JSON Lines. A line has "text" with either "references" or "reference_lines", or is a
   * labelled reference with "segments".
   */
  public static Corpus read(List<Path> files) {
    Corpus corpus = new Corpus();
    files.forEach(file -> JsonLines.read(file, corpus::add));
    return corpus;
  }

  List<LabelledText> documents() {
    return documents;
  }

  /** Printed references without their markers, grouped by the document that they are from. */
  List<List<String>> lists() {
    return List.copyOf(referencesBySource.values());
  }

  List<String> values(Label label, boolean japanese) {
    return (japanese ? japaneseFields : latinFields).getOrDefault(label, List.of());
  }

  private boolean add(JsonNode line) {
    if (line.has("segments")) {
      addReference(line);
    } else if (line.has("text") && line.has("references")) {
      documents.add(
          KnownReferences.ofReferences(line.get("text").asText(), strings(line.get("references"))));
    } else if (line.has("text") && line.has("reference_lines")) {
      documents.add(
          KnownReferences.ofLines(line.get("text").asText(), strings(line.get("reference_lines"))));
    } else {
      throw new SankoException(
          "expected \"text\" with \"references\" or \"reference_lines\", or else \"segments\"");
    }
    return true;
  }

  private void addReference(JsonNode line) {
    StringBuilder printed = new StringBuilder();
    for (JsonNode segment : line.get("segments")) {
      String value = segment.path(1).asText();
      Label label = segment.path(0).isTextual() ? Label.of(segment.get(0).asText()) : null;
      if (label == Label.MARKER) {
        printed.setLength(0);
        continue;
      }
      printed.append(value);
      String bare = value.replaceAll("^[\\s\\p{P}]+|[\\s\\p{P}]+$", "");
      if (label != null && bare.length() > 1) {
        boolean japanese = bare.chars().anyMatch(c -> Chars.isUnspaced((char) c));
        (japanese ? japaneseFields : latinFields)
            .computeIfAbsent(label, l -> new ArrayList<>())
            .add(bare);
      }
    }
    String reference =
        printed.toString().replaceFirst("^[\\s.)\\]]+", "").replaceAll("\\s+", " ").strip();
    if (reference.length() > 10) {
      referencesBySource
          .computeIfAbsent(line.path("doc").asText(), doc -> new ArrayList<>())
          .add(reference);
    }
  }

  private static List<String> strings(JsonNode array) {
    if (!array.isArray()) {
      throw new SankoException("\"references\" and \"reference_lines\" must be lists of strings");
    }
    List<String> strings = new ArrayList<>();
    array.forEach(value -> strings.add(value.asText()));
    return strings;
  }
}
