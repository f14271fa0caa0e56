package sanko.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import sanko.Sanko;
import sanko.io.TextFiles;
import sanko.normalize.Reference;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.parse.Tags;
import sanko.text.Tokens;
import sanko.train.CrfSettings;
import sanko.train.CrfSuite;
import sanko.train.CrfTrainer;
import sanko.train.LabelledFiles;
import third_party.org.chokkan.crfsuite.ItemSequence;
import third_party.org.chokkan.crfsuite.Tagger;

/**
 * The whole parse, from string to normalised fields, against jcrfsuite's tagger alone on ready-made
 * items. Its arguments are labelled references, on which it trains a model for both sides, and a
 * file of references to parse, one a line.
 */
public class ParseBenchmark {
  private static final int MOST_REFERENCES = 5000;

  /** Rare features are dropped, as they are from the shipped model. */
  private static final CrfSettings SETTINGS =
      new CrfSettings(
          "l2sgd", Map.of("c2", "1", "feature.minfreq", "3", "calibration.samples", "300"), 5);

  private static final String OURS = "model.sanko";
  private static final String THEIRS = "model.crfsuite";

  @State(Scope.Thread)
  public static class References {
    @Param("")
    public String file;

    List<String> texts;
    int next;

    @Setup
    public void read() {
      texts = new ArrayList<>(TextFiles.lines(Path.of(file)));
      Collections.shuffle(texts, new Random(1));
      texts = texts.subList(0, Math.min(MOST_REFERENCES, texts.size()));
    }

    int next() {
      next = (next + 1) % texts.size();
      return next;
    }
  }

  @State(Scope.Benchmark)
  public static class Trained {
    @Param("")
    public String folder;

    Sanko sanko;

    @Setup
    public void load() throws IOException {
      sanko = Sanko.load(Path.of(folder, OURS));
    }
  }

  @State(Scope.Thread)
  public static class Native {
    Tagger tagger;
    final List<ItemSequence> items = new ArrayList<>();

    @Setup
    public void prepare(References references, Trained trained) {
      for (String text : references.texts) {
        items.add(CrfSuite.items(trained.sanko.parser().features(new Tokens(text))));
      }
      tagger = new Tagger();
      tagger.open(Path.of(trained.folder, THEIRS).toString());
    }
  }

  @Benchmark
  public void taggerAlone(References references, Native crfSuite) {
    crfSuite.tagger.tag(crfSuite.items.get(references.next())).delete();
  }

  @Benchmark
  public Reference sameModel(References references, Trained trained) {
    return trained.sanko.parse(references.texts.get(references.next()));
  }

  @Benchmark
  public Reference shippedModel(References references) {
    return Sanko.load().parse(references.texts.get(references.next()));
  }

  @Benchmark
  @Threads(2)
  public Reference twoThreads(References references) {
    return shippedModel(references);
  }

  /** Trains one model, and leaves it in the folder in both formats. */
  private static void train(Path labelled, Path folder) throws IOException {
    ReferenceParser shipped = Sanko.load().parser();
    try (CrfTrainer trainer = new CrfTrainer(Tags.COUNT, SETTINGS, () -> {})) {
      for (LabelledReference reference : LabelledFiles.read(List.of(labelled))) {
        Tokens tokens = new Tokens(reference.text());
        trainer.add(shipped.features(tokens), Tags.of(reference, tokens));
      }
      shipped.withCrf(trainer.train(folder.resolve(THEIRS))).toFile().write(folder.resolve(OURS));
    }
  }

  public static void main(String[] args) throws IOException, RunnerException {
    Path folder = Files.createDirectories(Path.of("target", "parse-benchmark"));
    train(Path.of(args[0]), folder);
    Map<String, Double> rates = new TreeMap<>();
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(ParseBenchmark.class.getName())
                    .param("file", args[1])
                    .param("folder", folder.toString())
                    .forks(1)
                    .warmupIterations(4)
                    .warmupTime(TimeValue.seconds(2))
                    .measurementIterations(4)
                    .measurementTime(TimeValue.seconds(2))
                    .build())
            .run()) {
      rates.put(result.getPrimaryResult().getLabel(), result.getPrimaryResult().getScore());
    }
    System.out.printf(
        "Against the tagger alone: %.1f times on its model, %.1f on the shipped one. Two threads: %.2f times one.%n",
        rates.get("sameModel") / rates.get("taggerAlone"),
        rates.get("shippedModel") / rates.get("taggerAlone"),
        rates.get("twoThreads") / rates.get("shippedModel"));
  }
}
