package sanko.bench;

import java.io.IOException;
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
import sanko.text.Tokens;
import sanko.train.CrfSuite;
import sanko.train.CrfSuiteCopy;
import third_party.org.chokkan.crfsuite.ItemSequence;
import third_party.org.chokkan.crfsuite.Tagger;

/**
 * The whole parse, from string to normalised fields, against jcrfsuite's tagger alone on ready-made
 * items, both with the shipped weights. Its argument is a file of references, one a line.
 */
public class ParseBenchmark {
  private static final int MOST_REFERENCES = 5000;
  private static final Path MODEL = Path.of("target", "parser.crfsuite");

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

  @State(Scope.Thread)
  public static class Native {
    Tagger tagger;
    final List<ItemSequence> items = new ArrayList<>();

    @Setup
    public void prepare(References references) {
      for (String text : references.texts) {
        items.add(CrfSuite.items(Sanko.load().parser().features(new Tokens(text))));
      }
      tagger = new Tagger();
      tagger.open(MODEL.toString());
    }
  }

  @Benchmark
  public void taggerAlone(References references, Native crfSuite) {
    crfSuite.tagger.tag(crfSuite.items.get(references.next())).delete();
  }

  @Benchmark
  public Reference oneThread(References references) {
    return Sanko.load().parse(references.texts.get(references.next()));
  }

  @Benchmark
  @Threads(2)
  public Reference twoThreads(References references) {
    return oneThread(references);
  }

  public static void main(String[] args) throws IOException, RunnerException {
    CrfSuiteCopy.write(Sanko.load().parser().crf(), MODEL);
    Map<String, Double> rates = new TreeMap<>();
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(ParseBenchmark.class.getName())
                    .param("file", args[0])
                    .forks(2)
                    // Two threads leave the compiler little time on two cores.
                    .warmupIterations(12)
                    .warmupTime(TimeValue.seconds(2))
                    .measurementIterations(4)
                    .measurementTime(TimeValue.seconds(2))
                    .build())
            .run()) {
      rates.put(result.getPrimaryResult().getLabel(), result.getPrimaryResult().getScore());
    }
    System.out.printf(
        "The whole parse: %.1f times the tagger alone. Two threads: %.2f times one.%n",
        rates.get("oneThread") / rates.get("taggerAlone"),
        rates.get("twoThreads") / rates.get("oneThread"));
  }
}
