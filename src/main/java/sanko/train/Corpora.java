package sanko.train;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import sanko.document.Publication;
import sanko.find.ReferenceFinder;
import sanko.io.Inputs;
import sanko.io.JsonLines;
import sanko.io.TextFiles;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;
import sanko.text.Hashes;
import sanko.text.Tokens;

/**
 * The folder of public corpora that the shipped models learn from, as models/README.md lays it out.
 * It reads the measuring sets only to keep their titles out of training.
 */
public final class Corpora {
  private static final int WORDS_THAT_IDENTIFY = 7;
  private static final int LINES_OF_LIST = 60;

  private final Path folder;
  private final Set<Long> measured = new HashSet<>();
  private final List<Publication> catalogue;
  private final Map<Boolean, List<String>> documentLines = new HashMap<>();

  public Corpora(Path folder) throws IOException {
    this.folder = folder;
    for (LabelledReference reference : LabelledFiles.read(files("parse", "*.jsonl"))) {
      for (Segment segment : reference.segments()) {
        if (segment.label() == Label.TITLE || segment.label() == Label.BOOKTITLE) {
          measured.addAll(fingerprints(reference.text(segment)));
        }
      }
    }
    catalogue =
        Inputs.of(files("link", "*.catalogue.jsonl")).readAll().stream()
            .filter(record -> record.title() != null && !isMeasured(record.title()))
            .toList();
  }

  /** Whether a text is a title in a measuring set, or shares a run of words with one. */
  public boolean isMeasured(String text) {
    return fingerprints(text).stream().anyMatch(measured::contains);
  }

  private static List<Long> fingerprints(String text) {
    Tokens tokens = new Tokens(text);
    List<Long> fingerprints = new ArrayList<>();
    StringBuilder letters = new StringBuilder();
    for (int first = 0; first < tokens.count(); first++) {
      letters.append(tokens.word(first));
      if (first + WORDS_THAT_IDENTIFY <= tokens.count()) {
        long run = 0;
        for (int token = first; token < first + WORDS_THAT_IDENTIFY; token++) {
          run = Hashes.mix(run, tokens.hash(token));
        }
        fingerprints.add(run);
      }
    }
    fingerprints.add(Hashes.folded(letters));
    return fingerprints;
  }

  /** The catalogues' records that have a title, and are in no measuring set. */
  public List<Publication> catalogue() {
    return catalogue;
  }

  /** The lines of the training documents: those of their reference lists, or all the others. */
  public List<String> documentLines(boolean ofReferences) {
    if (documentLines.isEmpty()) {
      JsonLines.read(path("train/documents.jsonl"), record -> record).forEach(this::addLines);
    }
    return List.copyOf(documentLines.getOrDefault(ofReferences, List.of()));
  }

  /** The whole references that the shipped finder makes of those lists' lines. */
  public List<String> documentReferences() {
    List<String> lines = documentLines(true);
    List<String> references = new ArrayList<>();
    for (int from = 0; from < lines.size(); from += LINES_OF_LIST) {
      List<String> list = lines.subList(from, Math.min(lines.size(), from + LINES_OF_LIST));
      references.addAll(
          ReferenceFinder.shipped().find("References\n" + String.join("\n", list)).references());
    }
    references.removeIf(this::isMeasured);
    return references;
  }

  private void addLines(JsonNode document) {
    Set<String> references = new HashSet<>();
    document.path("reference_lines").forEach(line -> references.add(line.asText().strip()));
    for (String line : document.path("text").asText().lines().map(String::strip).toList()) {
      if (!isMeasured(line)) {
        documentLines
            .computeIfAbsent(references.contains(line), unused -> new ArrayList<>())
            .add(line);
      }
    }
  }

  public List<String> unlabelledJapanese() {
    return lines("train/japanese-unlabelled.txt").stream()
        .filter(line -> !isMeasured(line))
        .toList();
  }

  public List<LabelledReference> labelled(String corpus) {
    return LabelledFiles.read(List.of(path("train/" + corpus + ".jsonl")));
  }

  public List<String> lines(String file) {
    return TextFiles.lines(path(file));
  }

  private Path path(String file) {
    return folder.resolve(file);
  }

  private List<Path> files(String subfolder, String glob) throws IOException {
    Set<Path> sorted = new TreeSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path(subfolder), glob)) {
      files.forEach(sorted::add);
    }
    return List.copyOf(sorted);
  }
}
