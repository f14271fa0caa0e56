package sanko.train.label;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import sanko.SankoException;
import sanko.io.TextFiles;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.parse.ReferenceParser;
import sanko.text.Tokens;
import sanko.train.learn.Adapter;
import sanko.train.learn.Learner;

/**
 * Active learning over a pool of references. All of its state is in one folder, so opening that
 * again resumes it. Thread-safe; labels can be saved while a retraining runs.
 */
public final class LabellingSession implements Closeable {
  /** A larger pool is sampled, so that ranking it takes a few seconds. */
  public static final int MAX_POOL = 20_000;

  /** The pool is shuffled, so its first references stand for all to within about half a point. */
  private static final int ESTIMATE_SAMPLE = 2000;

  /**
   * How a session chooses and learns.
   *
   * @param base the parser that labels the first batch
   */
  public record Settings(ReferenceParser base, Learner learner, Strategy strategy, long seed) {
    /** Adapts the parser, and offers the least confident first by MP. */
    public static Settings adapting(ReferenceParser base) {
      return new Settings(base, new Adapter(base), Strategy.MP, 1);
    }
  }

  /**
   * Where a session stands.
   *
   * @param trainedOn how many labels the present model learned from
   * @param estimatedAccuracy the present model's mean confidence over a sample of the unlabelled
   *     references
   */
  public record Status(int labelled, int trainedOn, int remaining, double estimatedAccuracy) {}

  private record Round(
      ReferenceParser parser, int trainedOn, List<String> ranked, double estimate) {}

  private final Path folder;
  private final Settings settings;
  private final LabelStore store;
  private final List<String> pool;
  private final Object training = new Object();
  private volatile Round round;

  private LabellingSession(Path folder, List<String> references, Settings settings)
      throws IOException {
    this.folder = folder;
    this.settings = settings;
    store = new LabelStore(folder);
    try {
      pool =
          pool(folder.resolve("pool.txt"), references, settings.seed()).stream()
              .filter(LabellingSession::canBeParsed)
              .toList();
      round = learn();
    } catch (IOException | RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /**
   * Starts or resumes the session in a folder, and learns from the labels that it has.
   *
   * @param references the pool; empty to keep the folder's own
   */
  public static LabellingSession open(Path folder, List<String> references, Settings settings)
      throws IOException {
    if (references.isEmpty() && !Files.exists(folder.resolve("pool.txt"))) {
      throw new SankoException("no references to label, and no earlier session in " + folder);
    }
    return new LabellingSession(folder, references, settings);
  }

  private static List<String> pool(Path file, List<String> references, long seed)
      throws IOException {
    if (references.isEmpty()) {
      return TextFiles.lines(file);
    }
    Map<String, String> distinct = new LinkedHashMap<>();
    references.forEach(
        text -> distinct.putIfAbsent(LabelStore.key(text), text.replaceAll("\\R", " ")));
    List<String> pool = new ArrayList<>(distinct.values());
    Collections.shuffle(pool, new Random(seed));
    pool = List.copyOf(pool.subList(0, Math.min(pool.size(), MAX_POOL)));
    LabelStore.replace(file, pool);
    return pool;
  }

  private static boolean canBeParsed(String text) {
    return text.length() <= ReferenceParser.MAX_CHARACTERS && new Tokens(text).count() > 0;
  }

  /** The next references to label, as the present model labels them; none when the pool is done. */
  public synchronized List<Parse> next(int count) {
    Round present = round;
    return waiting(present).limit(count).map(present.parser()::parse).toList();
  }

  private Stream<String> waiting(Round present) {
    return present.ranked().stream().filter(text -> !store.isDone(text));
  }

  /** Keeps a label, in place of any earlier one of the same text. It need not be from the pool. */
  public synchronized void save(LabelledReference label) throws IOException {
    if (label.segments().isEmpty()) {
      throw new SankoException("a label needs at least one field; skip what is no reference");
    } else if (label.text().length() > ReferenceParser.MAX_CHARACTERS) {
      throw new SankoException(
          "a reference may have at most " + ReferenceParser.MAX_CHARACTERS + " characters");
    }
    store.save(label);
  }

  /** Never offers this text again. */
  public synchronized void skip(String text) throws IOException {
    store.skip(text);
  }

  public synchronized List<LabelledReference> labels() {
    return store.labels();
  }

  /** Learns from all the labels, writes {@link #modelFile}, and ranks the pool anew. */
  public Status retrain() throws IOException {
    synchronized (training) {
      round = learn();
    }
    return status();
  }

  private Round learn() throws IOException {
    List<LabelledReference> labels = labels();
    ReferenceParser parser = labels.isEmpty() ? settings.base() : settings.learner().learn(labels);
    if (!labels.isEmpty()) {
      parser.toFile().write(modelFile());
    }
    List<String> texts = unlabelled();
    double estimate =
        texts.subList(0, Math.min(texts.size(), ESTIMATE_SAMPLE)).parallelStream()
            .map(parser::parse)
            .mapToDouble(Parse::confidence)
            .average()
            .orElse(1);
    return new Round(
        parser, labels.size(), settings.strategy().rank(parser, texts, settings.seed()), estimate);
  }

  private synchronized List<String> unlabelled() {
    return pool.stream().filter(text -> !store.isDone(text)).toList();
  }

  public synchronized Status status() {
    return new Status(
        labels().size(), round.trainedOn(), (int) waiting(round).count(), round.estimate());
  }

  public ReferenceParser parser() {
    return round.parser();
  }

  /** The present model, once there is a label; the update processor and --model load it. */
  public Path modelFile() {
    return folder.resolve("model.sanko");
  }

  Path folder() {
    return folder;
  }

  @Override
  public void close() throws IOException {
    store.close();
  }
}
