package sanko.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.find.ReferenceFinder;
import sanko.io.Inputs;

/** The CPU time of finding, before parsing, in the documents at the given paths. */
public final class FindBenchmark {
  private static final long CHARACTERS = 150_000_000;

  private FindBenchmark() {}

  public static void main(String[] args) {
    List<String> texts =
        Inputs.of(Arrays.stream(args).map(Path::of).toList()).readAll().stream()
            .map(Publication::text)
            .toList();
    long size = texts.stream().mapToLong(String::length).sum();
    ReferenceFinder finder = Sanko.load().finder();
    long best = Long.MAX_VALUE;
    long references = 0;
    for (long read = 0; read < CHARACTERS; read += size) {
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      references = texts.stream().mapToLong(text -> finder.find(text).references().size()).sum();
      best = Math.min(best, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
    }
    System.out.printf(
        "%d documents, %d references; best pass %.2f ms for 50,000 characters%n",
        texts.size(), references, best * 0.05 / size);
  }
}
