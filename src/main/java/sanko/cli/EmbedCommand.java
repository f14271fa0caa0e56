package sanko.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sanko.parse.LabelledReference;
import sanko.train.LabelledFiles;
import sanko.train.embed.EmbeddingSettings;
import sanko.train.embed.EmbeddingSettings.Architecture;
import sanko.train.embed.EmbeddingSettings.Method;
import sanko.train.embed.Embeddings;
import sanko.train.embed.WordVectors;
import sanko.train.learn.LabelledChunks;

@Command(
    description = "Learn word vectors from unlabelled references.",
    showDefaultValues = true,
    sortOptions = false)
final class EmbedCommand extends Subcommand {
  @Mixin private PoolOptions pool = new PoolOptions();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where the vectors go, in word2vec's text format.")
  private Path out = Path.of("vectors.txt");

  @Option(names = "--method", paramLabel = "NAME", description = "word2vec or fasttext.")
  private Method method = Method.WORD2VEC;

  @Option(names = "--architecture", paramLabel = "NAME", description = "cbow or skipgram.")
  private Architecture architecture = Architecture.SKIPGRAM;

  @Option(
      names = "--dimensions",
      paramLabel = "N",
      description = "Default: 150 for word2vec, 50 for fasttext.")
  private @Nullable Integer dimensions;

  @Option(names = "--window", paramLabel = "N", description = "Words of context on each side.")
  private int window = 5;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the references.")
  private int epochs = 15;

  @Option(names = "--min-count", paramLabel = "N", description = "Rarer words get no vector.")
  private int minCount = 1;

  @Option(names = "--seed", paramLabel = "N", description = "For word2vec; fasttext's is fixed.")
  private long seed = 1;

  @Option(
      names = "--agreement",
      paramLabel = "FILE",
      description = "Labelled references to score the vectors on, for tuning.")
  private List<Path> labelled = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    EmbeddingSettings settings =
        new EmbeddingSettings(
            method,
            architecture,
            dimensions == null ? method.dimensions : dimensions,
            window,
            epochs,
            minCount,
            seed);
    List<LabelledReference> truths = LabelledFiles.read(labelled);
    List<String> references = pool.read();
    OutputFile.prepare(out, Stream.concat(pool.paths().stream(), labelled.stream()).toList());
    WordVectors vectors;
    try (ProgressBar bar = new ProgressBar(err(), "Epochs", epochs)) {
      bar.println("Learning from %,d references.".formatted(references.size()));
      vectors = Embeddings.train(references, settings, () -> bar.advance(1));
    }
    try (Writer text = Files.newBufferedWriter(out)) {
      vectors.write(text);
    }
    err().printf("Wrote %,d vectors to %s.%n", vectors.byWord().size(), out);
    if (!truths.isEmpty()) {
      out()
          .printf(
              Locale.ROOT, "Agreement %.3f%n", LabelledChunks.agreement(truths, vectors.hashed()))
          .flush();
    }
    return 0;
  }
}
