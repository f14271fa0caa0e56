package sanko.train.embed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.deeplearning4j.models.embeddings.learning.impl.elements.CBOW;
import org.deeplearning4j.models.embeddings.learning.impl.elements.SkipGram;
import org.deeplearning4j.models.fasttext.FastText;
import org.deeplearning4j.models.sequencevectors.SequenceVectors;
import org.deeplearning4j.models.sequencevectors.enums.ListenerEvent;
import org.deeplearning4j.models.sequencevectors.interfaces.VectorsListener;
import org.deeplearning4j.models.word2vec.VocabWord;
import org.deeplearning4j.models.word2vec.Word2Vec;
import org.deeplearning4j.text.sentenceiterator.CollectionSentenceIterator;
import org.deeplearning4j.text.tokenization.tokenizerfactory.DefaultTokenizerFactory;
import sanko.SankoException;
import sanko.text.Chars;
import sanko.text.Tokens;
import sanko.train.embed.EmbeddingSettings.Architecture;

/** Learns word vectors from unlabelled references. */
public final class Embeddings {
  /** fastText's default of two million subword rows is for corpora far larger than ours. */
  private static final int SUBWORD_BUCKETS = 200_000;

  private Embeddings() {}

  /**
   * The vectors are of the parser's folded tokens, and of each mark of punctuation. fastText prints
   * its own progress and never calls back.
   */
  public static WordVectors train(
      List<String> references, EmbeddingSettings settings, Runnable afterEpoch) throws IOException {
    List<String> sentences = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    for (String reference : references) {
      String sentence = sentence(reference);
      if (!sentence.isEmpty()) {
        sentences.add(sentence);
        List.of(sentence.split(" ", -1)).forEach(word -> counts.merge(word, 1, Integer::sum));
      }
    }
    // fastText would end the process on so small a vocabulary.
    if (counts.values().stream().filter(count -> count >= settings.minCount()).count() < 10) {
      throw new SankoException(
          "too little text to learn from: fewer than 10 words reach the minimum count");
    }
    try {
      return switch (settings.method()) {
        case WORD2VEC -> word2vec(sentences, settings, afterEpoch);
        case FASTTEXT -> fastText(sentences, settings);
      };
    } catch (LinkageError e) {
      throw new SankoException(
          "Deeplearning4j has no working binary for %s on %s; run this on x86-64 Linux and copy the vectors"
              .formatted(System.getProperty("os.name"), System.getProperty("os.arch")),
          e);
    }
  }

  /** A reference with spaces around its tokens and delimiters. */
  static String sentence(String reference) {
    Tokens tokens = new Tokens(reference);
    StringJoiner words = new StringJoiner(" ");
    for (int token = 0; token <= tokens.count(); token++) {
      for (int at = tokens.gapStart(token); at < tokens.gapEnd(token); at++) {
        char mark = Chars.fold(reference.charAt(at));
        if (Chars.kind(mark) == Chars.SYMBOL) {
          words.add(String.valueOf(mark));
        }
      }
      if (token < tokens.count()) {
        words.add(tokens.folded(token));
      }
    }
    return words.toString().strip();
  }

  private static WordVectors word2vec(
      List<String> sentences, EmbeddingSettings settings, Runnable afterEpoch) {
    Word2Vec model =
        new Word2Vec.Builder()
            .iterate(new CollectionSentenceIterator(sentences))
            .tokenizerFactory(new DefaultTokenizerFactory())
            .elementsLearningAlgorithm(
                settings.architecture() == Architecture.CBOW ? new CBOW<>() : new SkipGram<>())
            .layerSize(settings.dimensions())
            .windowSize(settings.window())
            .epochs(settings.epochs())
            .minWordFrequency(settings.minCount())
            .learningRate(settings.method().rate)
            .seed(settings.seed())
            // More threads would make the result depend on their timing.
            .workers(1)
            .allowParallelTokenization(false)
            .setVectorsListeners(List.of(new EpochListener(afterEpoch)))
            .build();
    model.fit();
    Map<String, float[]> byWord = new LinkedHashMap<>();
    for (int index = 0; index < model.vocab().numWords(); index++) {
      String word = model.vocab().wordAtIndex(index);
      byWord.put(word, model.getWordVectorMatrix(word).toFloatVector());
    }
    return new WordVectors(settings.dimensions(), byWord);
  }

  private record EpochListener(Runnable afterEpoch) implements VectorsListener<VocabWord> {
    @Override
    public boolean validateEvent(ListenerEvent event, long argument) {
      return event == ListenerEvent.EPOCH;
    }

    @Override
    public void processEvent(ListenerEvent event, SequenceVectors<VocabWord> model, long argument) {
      afterEpoch.run();
    }
  }

  private static WordVectors fastText(List<String> sentences, EmbeddingSettings settings)
      throws IOException {
    Path folder = Files.createTempDirectory("sanko");
    Path text = folder.resolve("text");
    try {
      Files.write(text, sentences);
      FastText.builder()
          .inputFile(text.toString())
          .outputFile(text.toString())
          .cbow(settings.architecture() == Architecture.CBOW)
          .skipgram(settings.architecture() == Architecture.SKIPGRAM)
          .dim(settings.dimensions())
          .contextWindowSize(settings.window())
          .epochs(settings.epochs())
          .minCount(settings.minCount())
          .learningRate(settings.method().rate)
          .bucket(SUBWORD_BUCKETS)
          .numThreads(1)
          .build()
          .fit();
      return WordVectors.read(folder.resolve("text.vec"));
    } finally {
      for (String name : List.of("text", "text.vec", "text.bin", "")) {
        Files.deleteIfExists(folder.resolve(name));
      }
    }
  }
}
