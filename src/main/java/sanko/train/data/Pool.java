package sanko.train.data;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import sanko.find.ReferenceFinder;
import sanko.io.Inputs;
import sanko.io.JsonLines;
import sanko.io.TextFiles;
import sanko.train.LabelledFiles;

/** Gathers unlabelled references from lists of them and from documents. */
public final class Pool {
  private Pool() {}

  /**
   * The distinct references, in order. A text file has one a line, unless {@code documents} is set;
   * JSON Lines are labelled references or documents; PDFs and folders are documents.
   *
   * @param warnings told of each document that cannot be read
   */
  public static List<String> read(List<Path> paths, boolean documents, Consumer<String> warnings) {
    Set<String> references = new LinkedHashSet<>();
    for (Path path : paths) {
      String name = path.toString().toLowerCase(Locale.ROOT);
      List<String> labelled = name.endsWith(".jsonl") ? labelledTexts(path) : List.of();
      if (!labelled.isEmpty()) {
        references.addAll(labelled);
      } else if (documents
          || Files.isDirectory(path)
          || name.endsWith(".jsonl")
          || name.endsWith(".pdf")) {
        Inputs.of(List.of(path))
            .forEach(
                document ->
                    document.text() == null
                        ? List.<String>of()
                        : ReferenceFinder.shipped().find(document.text()).references(),
                references::addAll,
                unreadable -> warnings.accept(unreadable.message()));
      } else {
        TextFiles.lines(path).forEach(line -> references.add(line.strip()));
      }
    }
    references.remove("");
    return new ArrayList<>(references);
  }

  private static List<String> labelledTexts(Path file) {
    List<String> texts =
        JsonLines.read(
            file, record -> record.has("segments") ? LabelledFiles.reference(record).text() : "");
    texts.removeIf(String::isBlank);
    return texts;
  }
}
