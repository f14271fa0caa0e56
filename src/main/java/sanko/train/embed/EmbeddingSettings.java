package sanko.train.embed;

import sanko.SankoException;

/**
 * How word vectors are learned.
 *
 * @param window how many words on each side are a word's context
 * @param minCount words seen less often get no vector
 */
public record EmbeddingSettings(
    Method method,
    Architecture architecture,
    int dimensions,
    int window,
    int epochs,
    int minCount,
    long seed) {
  private static final int MAX_DIMENSIONS = 1000;

  /** Each has the vector size and learning rate of the published method. */
  public enum Method {
    WORD2VEC(150, 0.025),
    FASTTEXT(50, 0.05);

    public final int dimensions;
    final double rate;

    Method(int dimensions, double rate) {
      this.dimensions = dimensions;
      this.rate = rate;
    }
  }

  public enum Architecture {
    CBOW,
    SKIPGRAM
  }

  public EmbeddingSettings {
    if (dimensions < 2 || dimensions > MAX_DIMENSIONS) {
      throw new SankoException(
          "dimensions must be from 2 to " + MAX_DIMENSIONS + ", not " + dimensions);
    } else if (window < 1 || epochs < 1 || minCount < 1) {
      throw new SankoException("the window, the epochs and the minimum count must be 1 or more");
    }
  }
}
