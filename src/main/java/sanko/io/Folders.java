package sanko.io;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import sanko.SankoException;

/** Lists the readable kinds of file under a folder, leaving out hidden ones. */
final class Folders extends SimpleFileVisitor<Path> {
  private final Path root;
  private final List<Path> files = new ArrayList<>();

  private Folders(Path root) {
    this.root = root;
  }

  /** In the order of their paths, but bibliographies last: documents claim their records first. */
  static List<Path> walk(Path root) throws IOException {
    Folders walk = new Folders(root);
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
    if (walk.files.isEmpty()) {
      throw new SankoException(root + ": the folder has no .pdf, .txt, .jsonl, .bib or .json file");
    }
    walk.files.sort(
        Comparator.comparing((Path file) -> FileKind.of(file).isBibliography())
            .thenComparing(Comparator.naturalOrder()));
    return walk.files;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (!isHidden(file) && !attributes.isOther() && FileKind.of(file) != FileKind.UNKNOWN) {
      files.add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  /** Listed all the same, so that reading it reports the cause and the rest goes on. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException cause) {
    if (!isHidden(file) && !(cause instanceof FileSystemLoopException)) {
      files.add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  private boolean isHidden(Path path) {
    return !path.equals(root) && String.valueOf(path.getFileName()).startsWith(".");
  }
}
