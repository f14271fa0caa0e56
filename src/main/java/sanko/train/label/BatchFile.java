package sanko.train.label;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import sanko.SankoException;
import sanko.io.TextFiles;
import sanko.parse.Label;
import sanko.parse.Parse;
import sanko.train.data.TaggedLine;

/**
 * A batch as a text file that a person corrects. A line counts only once its leading "?" is gone,
 * so a run that is started again never takes the model's guesses for labels.
 */
public final class BatchFile {
  private static final List<String> HEADING =
      List.of(
          "# Correct each line's tags, then delete its \"?\". Put \"-\" for \"?\" to skip a line.",
          "# Leave punctuation and cues such as \"In\" and \"pp.\" outside the tags. The tags are:",
          Arrays.stream(Label.values()).map(Label::id).collect(Collectors.joining(" ", "# ", "")));

  /**
   * What reading the file did.
   *
   * @param waiting lines that are still in the file
   * @param faults a message, with the file and line, for each of those that cannot be read
   */
  public record Taken(int labels, int waiting, List<String> faults) {}

  private final LabellingSession session;
  private final Path file;

  public BatchFile(LabellingSession session) {
    this.session = session;
    file = session.folder().resolve("batch.txt");
  }

  public Path path() {
    return file;
  }

  /** Writes the next batch, and returns its size. */
  public int offer(int count) throws IOException {
    List<Parse> batch = session.next(count);
    List<String> lines = new ArrayList<>(HEADING);
    batch.forEach(parse -> lines.addAll(List.of("", "? " + TaggedLine.write(parse.labelled()))));
    LabelStore.replace(file, lines);
    return batch.size();
  }

  /** Saves the lines that are done. The file is left as it is, since an editor may have it open. */
  public Taken take() throws IOException {
    List<String> lines = Files.exists(file) ? TextFiles.lines(file) : List.of();
    int labels = 0;
    int waiting = 0;
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      try {
        if (line.startsWith("?")) {
          waiting++;
        } else if (line.startsWith("- ") || line.startsWith("-<")) {
          session.skip(
              line.substring(1).replaceAll("</?[A-Za-z-]+>", "").replace("&lt;", "<").strip());
        } else if (!line.isEmpty() && !line.startsWith("# ")) {
          session.save(TaggedLine.read(line));
          labels++;
        }
      } catch (SankoException e) {
        waiting++;
        faults.add(file + ", line " + (i + 1) + ": " + e.getMessage());
      }
    }
    return new Taken(labels, waiting, faults);
  }
}
