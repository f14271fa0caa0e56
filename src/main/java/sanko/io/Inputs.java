package sanko.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import sanko.SankoException;
import sanko.document.Publication;

/**
 * The documents and records in PATH arguments: PDFs, text files, JSON Lines, BibTeX, CSL-JSON and
 * folders of them. A file's id is its absolute path, so files of one name stay apart.
 */
public final class Inputs {
  private final List<Path> files;
  private final long totalBytes;
  private long doneBytes;

  private Inputs(List<Path> files) {
    this.files = files;
    this.totalBytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
  }

  /** Walks the folders, and fails at once if a path is missing. No path is standard input. */
  public static Inputs of(List<Path> paths) {
    List<Path> files = new ArrayList<>();
    try {
      for (Path path : paths.isEmpty() ? List.of(TextFiles.STANDARD_INPUT) : paths) {
        if (path.equals(TextFiles.STANDARD_INPUT)) {
          files.add(path);
        } else if (Files.isDirectory(path.toRealPath())) {
          try (var walk = Files.walk(path)) {
            walk.filter(f -> f.toString().matches("(?i).*\\.(txt|jsonl)"))
                .sorted()
                .forEach(files::add);
          }
        } else {
          files.add(path);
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
    List<Publication> all = new ArrayList<>();
    forEach(
        publication -> publication,
        all::add,
        unreadable -> {
          throw new SankoException(unreadable.message());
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
    int[] failed = {0};
    doneBytes = 0;
    try (OrderedPool pool = new OrderedPool()) {
      for (Path file : files) {
        split(
            file,
            item ->
                pool.submit(
                    item.bytes(),
                    () -> {
                      Runnable delivery;
                      try {
                        T result = work.apply(item.reader().get());
                        delivery = () -> results.accept(result);
                      } catch (SankoException | UncheckedIOException e) {
                        delivery =
                            () -> {
                              failed[0]++;
                              failures.accept(new Unreadable(item.id(), "" + e.getMessage()));
                            };
                      }
                      Runnable deliver = delivery;
                      return () -> {
                        doneBytes = doneBytes + item.bytes();
                        deliver.run();
                      };
                    }));
      }
      pool.finish();
    }
    return failed[0];
  }

  private record Item(String id, long bytes, Supplier<Publication> reader) {}

  private static void split(Path file, Consumer<Item> items) {
    String id = file.toAbsolutePath().normalize().toString();
    if (!file.toString().endsWith(".jsonl") && !file.equals(TextFiles.STANDARD_INPUT)) {
      items.accept(
          new Item(id, file.toFile().length(), () -> Publication.of(id, TextFiles.read(file))));
      return;
    }
    try (BufferedReader reader = TextFiles.open(file)) {
      long count = 0;
      for (String next = reader.readLine(); next != null; next = reader.readLine()) {
        long number = ++count;
        String line = next;
        if (!line.isBlank()) {
          items.accept(
              new Item(
                  id + ":" + number,
                  line.getBytes(UTF_8).length + 1L,
                  () -> JsonLines.convert(file, number, line, JsonRecords::read)));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
