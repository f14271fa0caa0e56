package sanko.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import sanko.SankoException;
import sanko.document.Publication;

/**
 * The documents and records in PATH arguments: PDFs, text files, JSON Lines, BibTeX, CSL-JSON and
 * folders of them. A file's id is its absolute path, so files of one name stay apart.
 */
public final class Inputs {
  private final List<InputFile> files;
  private final long totalBytes;
  private long doneBytes;
  private int unreadable;

  private Inputs(List<InputFile> files) {
    this.files = files;
    this.totalBytes = files.stream().mapToLong(InputFile::bytes).sum();
  }

  /** Walks the folders, and fails at once if a path is missing. No path is standard input. */
  public static Inputs of(List<Path> paths) {
    List<InputFile> files = new ArrayList<>();
    try {
      for (Path path : paths.isEmpty() ? List.of(TextFiles.STANDARD_INPUT) : paths) {
        boolean folder =
            !path.equals(TextFiles.STANDARD_INPUT)
                && Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
        for (Path file : folder ? Folders.walk(path) : List.of(path)) {
          files.add(new InputFile(path, file));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Inputs(files);
  }

  /** The share of the input's bytes whose results have been handed over, from 0 to 1. */
  public double progress() {
    return totalBytes == 0 ? 0 : Math.min(1, (double) doneBytes / totalBytes);
  }

  /** Everything, in order; the first unreadable input is thrown as a {@link SankoException}. */
  public List<Publication> readAll() {
    return readAll(publication -> publication);
  }

  /** As {@link #readAll()}, keeping only what {@code work} makes of each. */
  public <T> List<T> readAll(Function<Publication, T> work) {
    List<T> all = new ArrayList<>();
    forEach(
        work,
        all::add,
        failure -> {
          throw new SankoException(failure.message());
        });
    return all;
  }

  /**
   * Streams everything in bounded memory. Reading and {@code work} run on all cores; {@code
   * results} and {@code failures} are called in input order on the calling thread.
   *
   * @return how many inputs were unreadable
   */
  public <T> int forEach(
      Function<Publication, T> work, Consumer<T> results, Consumer<Unreadable> failures) {
    doneBytes = 0;
    unreadable = 0;
    Sidecars sidecars = new Sidecars();
    try (OrderedPool pool = new OrderedPool()) {
      for (InputFile file : files) {
        if (FileKind.of(file.path()).isBibliography()) {
          // Its records that describe a document are not items of their own.
          pool.finish();
        }
        file.split(
            sidecars, item -> pool.submit(item.bytes(), () -> run(item, work, results, failures)));
      }
      pool.finish();
    }
    return unreadable;
  }

  /** Does the work, and returns the step that hands it over. */
  private <T> Runnable run(
      Item item,
      Function<Publication, T> work,
      Consumer<T> results,
      Consumer<Unreadable> failures) {
    try {
      T result = work.apply(item.reader().get());
      return () -> {
        doneBytes += item.bytes();
        results.accept(result);
      };
    } catch (SankoException e) {
      return () -> {
        doneBytes += item.bytes();
        unreadable++;
        failures.accept(new Unreadable(item.id(), String.valueOf(e.getMessage())));
      };
    }
  }
}
