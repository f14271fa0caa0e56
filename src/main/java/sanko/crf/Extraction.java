package sanko.crf;

import java.util.function.Consumer;

/** How the features of one sequence are made. Decoding scores them as they come. */
public record Extraction(int positions, Consumer<Features> extractor) {
  /** All of them at once, as training needs them. */
  public Features features() {
    Features features = new Features(positions);
    extractor.accept(features);
    return features;
  }

  /** Passes them on in batches, which stay in the processor's cache. */
  void forEachBatch(Consumer<Features> consumer) {
    Features batch = new Features(positions, consumer);
    extractor.accept(batch);
    consumer.accept(batch);
  }
}
