package sanko.train;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import sanko.SankoException;
import sanko.io.JsonLines;
import sanko.io.TextFiles;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.train.data.TaggedLine;
import sanko.train.data.XmlReferences;

/**
 * Reads labelled references from JSON Lines, GROBID's TEI, AnyStyle's XML, JATS or Cora's tags. A
 * file's content, not its name, shows the format.
 */
public final class LabelledFiles {
  private static final Pattern XML =
      Pattern.compile("\\A\\s*<[?!]|<(sequence|bibl|mixed-citation|element-citation|TEI)[\\s>]");

  private static final Pattern JSON = Pattern.compile("(?m)^[ \\[]*+\\{\\s*\"");

  private record Example(String document, LabelledReference reference) {}

  private LabelledFiles() {}

  /** Throws a {@link SankoException} with the file and line of the first faulty record. */
  public static List<LabelledReference> read(List<Path> files) {
    return files.stream().flatMap(file -> examples(file).stream()).map(Example::reference).toList();
  }

  /** The references grouped by their "doc"; one that has none is a group of its own. */
  public static List<List<LabelledReference>> readByDocument(List<Path> files) {
    Map<String, List<LabelledReference>> documents = new LinkedHashMap<>();
    for (Path file : files) {
      for (Example example : examples(file)) {
        String key = example.document().isEmpty() ? "\n" + documents.size() : example.document();
        documents.computeIfAbsent(key, unused -> new ArrayList<>()).add(example.reference());
      }
    }
    return List.copyOf(documents.values());
  }

  private static List<Example> examples(Path file) {
    String text = TextFiles.read(file);
    String name = TextFiles.name(file);
    List<Example> examples;
    if (JSON.matcher(text).find()) {
      examples =
          JsonLines.read(file, new BufferedReader(new StringReader(text)), LabelledFiles::fromJson);
    } else if (XML.matcher(text).find()) {
      examples =
          XmlReferences.read(new StringReader(text), name).stream()
              .map(reference -> new Example("", reference))
              .toList();
    } else {
      examples = tagged(text.lines().toList(), name);
    }
    if (examples.stream().allMatch(example -> example.reference().segments().isEmpty())) {
      throw new SankoException(
          name
              + ": no labelled references"
              + (text.contains("<element-citation")
                  ? "; <element-citation> has no printed form, so use <mixed-citation>"
                  : ""));
    }
    return examples;
  }

  private static List<Example> tagged(List<String> lines, String name) {
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank() && !lines.get(i).startsWith("#")) {
          examples.add(new Example("", TaggedLine.read(lines.get(i))));
        }
      } catch (SankoException e) {
        throw new SankoException(name + ", line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    return examples;
  }

  private static Example fromJson(JsonNode record) {
    return new Example(record.path("doc").asText(""), reference(record));
  }

  /** The reference in an object with a list of "segments", each [label or null, text]. */
  public static LabelledReference reference(JsonNode record) {
    if (!record.path("segments").isArray()) {
      throw new SankoException("no \"segments\" list");
    }
    LabelledReference.Builder reference = new LabelledReference.Builder();
    for (JsonNode segment : record.path("segments")) {
      if (segment.size() != 2 || !segment.path(1).isTextual()) {
        throw new SankoException("a segment must be [label or null, text], not " + segment);
      }
      JsonNode label = segment.path(0);
      reference.add(
          label.isNull() ? null : Label.of(label.asText().strip()), segment.path(1).asText());
    }
    return reference.build();
  }
}
