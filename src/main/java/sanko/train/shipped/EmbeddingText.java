package sanko.train.shipped;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sanko.document.Publication;
import sanko.train.Corpora;
import sanko.train.embed.EmbeddingSettings;
import sanko.train.embed.Embeddings;
import sanko.train.embed.WordVectors;
import sanko.train.synthetic.HouseStyle;
import sanko.train.synthetic.Pools;

/** Learns the shipped word vectors from unlabelled references and bibliographic records. */
final class EmbeddingText {
  private static final EmbeddingSettings SETTINGS =
      new EmbeddingSettings(
          EmbeddingSettings.Method.FASTTEXT,
          EmbeddingSettings.Architecture.SKIPGRAM,
          50,
          2,
          3,
          3,
          1);
  private static final int RECORDS = 50_000;
  private static final int MADE_UP = 6_000;

  private EmbeddingText() {}

  static WordVectors learn(Corpora corpora, Pools pools) throws IOException {
    Random random = new Random(2);
    List<String> text = new ArrayList<>(corpora.documentLines(true));
    text.addAll(corpora.unlabelledJapanese());
    TrainingSet.CORPORA.forEach(
        corpus -> corpora.labelled(corpus).forEach(reference -> text.add(reference.text())));
    List<Publication> records = new ArrayList<>(corpora.catalogue());
    Collections.shuffle(records, random);
    for (Publication record : records.subList(0, Math.min(RECORDS, records.size()))) {
      String authors = String.join("; ", record.authors().stream().limit(3).toList());
      text.add(
          "%s (%d). %s. %s, 1".formatted(authors, record.year(), record.title(), record.journal()));
    }
    for (String language : List.of("en", "de", "de", "fr", "es", "pt", "it", "ja")) {
      for (int i = 0; i < MADE_UP; i++) {
        text.add(new HouseStyle(language, pools, random).reference().text());
      }
    }
    Collections.shuffle(text, random);
    return Embeddings.train(text, SETTINGS, () -> {});
  }
}
