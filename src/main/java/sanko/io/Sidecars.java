package sanko.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import sanko.document.Publication;

/** Gives documents their metadata from the bibliographies near them. Thread-safe. */
final class Sidecars {
  /** Files that the user did not name are read only up to this size. */
  private static final long UNASKED_BYTES = 50 << 20;

  private final Map<Path, Sidecar> read = new ConcurrentHashMap<>();
  private final Map<Path, Folder> folders = new ConcurrentHashMap<>();

  /**
   * A folder's bibliographies.
   *
   * @param own those named after one document, by its name without the extension
   * @param shared the rest
   */
  private record Folder(Map<String, Path> own, List<Sidecar> shared) {}

  /** Looks in the document's folder, then in each one above it up to the root that was walked. */
  Publication describe(Path root, Path file, Publication document) {
    Path path = file.toAbsolutePath().normalize();
    Path top = root.toAbsolutePath().normalize();
    List<Sidecar> near = new ArrayList<>();
    for (Path above = path.getParent(); above != null; above = above.getParent()) {
      Folder folder = folders.computeIfAbsent(above, this::list);
      Path own = near.isEmpty() ? folder.own().get(FileKind.stem(path)) : null;
      if (own != null) {
        near.add(quietly(own));
      }
      near.addAll(folder.shared());
      if (above.equals(top) || !above.startsWith(top)) {
        break;
      }
    }
    for (Sidecar sidecar : near) {
      Publication record = sidecar.recordOf(path, document);
      if (record != null && record.text() == null) {
        return record.describing(document);
      }
    }
    return document;
  }

  Sidecar get(Path file) {
    return read.computeIfAbsent(
        file.toAbsolutePath().normalize(), path -> new Sidecar(path, Bibliography.read(path)));
  }

  /** A broken file is reported when it is read as an input itself. */
  private Sidecar quietly(Path file) {
    try {
      return file.toFile().length() > UNASKED_BYTES
          ? new Sidecar(file, Bibliography.EMPTY)
          : get(file);
    } catch (UncheckedIOException e) {
      return new Sidecar(file, Bibliography.EMPTY);
    }
  }

  private Folder list(Path folder) {
    Folder found = new Folder(new HashMap<>(), new ArrayList<>());
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.sorted().toList();
      Map<String, String> documents = new HashMap<>();
      for (Path file : files) {
        if (FileKind.of(file) == FileKind.PDF || FileKind.of(file) == FileKind.TEXT) {
          documents.put(FileKind.stem(file), FileKind.stem(file));
          documents.put(String.valueOf(file.getFileName()), FileKind.stem(file));
        }
      }
      for (Path file : files) {
        if (FileKind.of(file).isBibliography() && Files.isRegularFile(file)) {
          String document = documents.get(FileKind.stem(file));
          if (document == null || found.own().putIfAbsent(document, file) != null) {
            found.shared().add(quietly(file));
          }
        }
      }
      return found;
    } catch (IOException e) {
      return found; // A file can be readable in a folder that cannot be listed.
    }
  }
}
