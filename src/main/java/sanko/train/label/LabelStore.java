package sanko.train.label;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sanko.SankoException;
import sanko.format.SegmentsJson;
import sanko.io.JsonLines;
import sanko.io.TextFiles;
import sanko.parse.LabelledReference;
import sanko.train.LabelledFiles;

/** The labels and skips in a session's folder. Each is on the disk before its call returns. */
final class LabelStore implements Closeable {
  private final Path labelsFile;
  private final Path skipsFile;
  private final FileChannel lock;
  private final Map<String, LabelledReference> labels = new LinkedHashMap<>();
  private final Set<String> skipped = new HashSet<>();

  LabelStore(Path folder) throws IOException {
    labelsFile = folder.resolve("labels.jsonl");
    skipsFile = folder.resolve("skipped.txt");
    lock = FileChannel.open(Files.createDirectories(folder).resolve(".lock"), CREATE, WRITE);
    try {
      if (!locks()) {
        throw new SankoException(folder + ": another run is labelling in this folder");
      }
      if (Files.exists(labelsFile)) {
        JsonLines.read(labelsFile, LabelledFiles::reference)
            .forEach(label -> labels.put(key(label.text()), label));
      }
      if (Files.exists(skipsFile)) {
        TextFiles.lines(skipsFile).forEach(text -> skipped.add(key(text)));
      }
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private boolean locks() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  /** Editors change spaces, so they do not tell references apart. */
  static String key(String text) {
    StringBuilder key = new StringBuilder(text.length());
    text.chars().filter(c -> !Character.isWhitespace(c)).forEach(c -> key.append((char) c));
    return key.toString();
  }

  /** Replaces any earlier label of the same text. */
  void save(LabelledReference label) throws IOException {
    Map<String, LabelledReference> all = new LinkedHashMap<>(labels);
    all.put(key(label.text()), label);
    replace(labelsFile, all.values().stream().map(SegmentsJson::toJson).toList());
    labels.putAll(all);
  }

  void skip(String text) throws IOException {
    Files.writeString(skipsFile, text.replaceAll("\\R", " ") + '\n', CREATE, APPEND, DSYNC);
    skipped.add(key(text));
  }

  boolean isDone(String text) {
    return labels.containsKey(key(text)) || skipped.contains(key(text));
  }

  List<LabelledReference> labels() {
    return List.copyOf(labels.values());
  }

  /** Writes a file in one step, so that a killed run leaves either the old or the new one. */
  static void replace(Path file, List<String> lines) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    Files.write(
        partial,
        (String.join("\n", lines) + '\n').getBytes(UTF_8),
        CREATE,
        TRUNCATE_EXISTING,
        WRITE,
        DSYNC);
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
