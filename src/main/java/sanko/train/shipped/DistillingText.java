package sanko.train.shipped;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sanko.parse.LabelledReference;
import sanko.train.Corpora;
import sanko.train.synthetic.Pools;

/** What the {@link Distiller} reads: references, real and made up, and text that is none. */
final class DistillingText {
  private static final int MADE_UP_SETS = 3;

  /** The finder relies on a low confidence for parts of references, and for prose. */
  private static final int PARTS = 8000;

  private static final int PROSE = 3000;

  private DistillingText() {}

  static List<String> gather(Corpora corpora, Pools pools, List<LabelledReference> labelled)
      throws IOException {
    Random random = new Random(3);
    List<String> texts = new ArrayList<>(corpora.documentReferences());
    texts.addAll(corpora.unlabelledJapanese());
    labelled.forEach(reference -> texts.add(reference.text()));
    for (int seed = 1; seed <= MADE_UP_SETS; seed++) {
      TrainingSet.madeUp(pools, seed).forEach(reference -> texts.add(reference.text()));
    }
    texts.addAll(sample(corpora.documentLines(true), PARTS, random));
    texts.addAll(sample(corpora.documentLines(false), PROSE, random));
    Collections.shuffle(texts, random);
    return texts;
  }

  private static List<String> sample(List<String> lines, int size, Random random) {
    return random.ints(size, 0, lines.size()).mapToObj(lines::get).toList();
  }
}
