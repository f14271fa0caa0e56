package sanko.train.label;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import sanko.crf.Confidence;
import sanko.parse.Parse;

/** Which references to label next: the least confident by one of three measures, or any. */
public enum Strategy {
  /** The least of the tokens' largest marginals. */
  MP,
  /** The best labelling's log probability for each token. */
  NLH,
  /** The mean entropy of the tokens' marginals. */
  ATE,
  RAND;

  /** The parses in the order in which they should be labelled. */
  public List<Parse> rank(List<Parse> parses, long seed) {
    List<Parse> ranked = new ArrayList<>(parses);
    Collections.shuffle(ranked, new Random(seed));
    ranked.sort(Comparator.comparingDouble(parse -> confidence(parse.measures())));
    return ranked;
  }

  private double confidence(Confidence measures) {
    return switch (this) {
      case MP -> measures.mp();
      case NLH -> measures.nlh();
      case ATE -> measures.ate();
      case RAND -> 0;
    };
  }
}
