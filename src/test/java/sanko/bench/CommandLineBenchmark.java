package sanko.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sanko.Sanko;
import sanko.io.Inputs;
import sanko.io.JsonLines;

/**
 * Times {@code sanko parse}, start-up included, on one reference and on many distinct ones, beside
 * one warm thread on the same lines. The arguments are catalogues, whose records it prints in
 * several styles.
 */
public final class CommandLineBenchmark {
  private static final int REFERENCES = 200_000;
  private static final int ROUNDS = 3;
  private static final Path INPUT = Path.of("target", "references.txt");
  private static final Path OUTPUT = Path.of("target", "references.jsonl");

  private CommandLineBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> texts = references(args);
    double[] seconds = new double[11];
    for (int run = 0; run < seconds.length; run++) {
      seconds[run] = command(texts.subList(run, run + 1));
    }
    Arrays.sort(seconds);
    System.out.printf("One reference: %.2f s (median)%n", seconds[seconds.length / 2]);

    int cores = Runtime.getRuntime().availableProcessors();
    oneThread(texts);
    for (int round = 0; round < ROUNDS; round++) {
      double warm = texts.size() / oneThread(texts);
      double taken = command(texts);
      System.out.printf(
          "%,d references: %.1f s on %d cores; each does %.0f%% of a warm thread's %,.0f a second%n",
          texts.size(), taken, cores, 100 * texts.size() / taken / cores / warm, warm);
    }
  }

  private static List<String> references(String[] catalogues) {
    List<String> texts = new ArrayList<>();
    Inputs.of(Arrays.stream(catalogues).map(Path::of).toList())
        .readAll()
        .forEach(record -> Styles.LATIN.forEach(style -> texts.add(Styles.print(record, style))));
    Collections.shuffle(texts, new Random(1));
    return texts.stream()
        .map(text -> text.replaceAll("\\s+", " ").strip())
        .distinct()
        .limit(REFERENCES)
        .toList();
  }

  private static double oneThread(List<String> texts) {
    long start = System.nanoTime();
    double sure = texts.stream().mapToDouble(text -> Sanko.load().parse(text).confidence()).sum();
    return sure > 0 ? (System.nanoTime() - start) / 1e9 : Double.NaN;
  }

  private static double command(List<String> texts) throws IOException, InterruptedException {
    Files.write(INPUT, texts);
    ProcessBuilder sanko =
        new ProcessBuilder("bin/sanko", "parse", INPUT.toString())
            .redirectOutput(OUTPUT.toFile())
            .redirectError(Redirect.INHERIT);
    sanko.environment().put("SANKO_JAVA_OPTS", "-Xmx256m");
    long start = System.nanoTime();
    int status = sanko.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != 0
        || !JsonLines.read(OUTPUT, item -> item.at("/custom/raw").asText()).equals(texts)) {
      throw new IllegalStateException("the output is not the input, in order");
    }
    return seconds;
  }
}
