package sanko.train.label;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import sanko.parse.ReferenceParser;

/** Which references to label next: the least confident by one of three measures, or any. */
public enum Strategy {
  /** The least of the tokens' largest marginals. */
  MP,
  /** The best labelling's log probability for each token. */
  NLH,
  /** The mean entropy of the tokens' marginals. */
  ATE,
  RAND;

  /** The references in the order in which they should be labelled. */
  public List<String> rank(ReferenceParser parser, List<String> texts, long seed) {
    List<String> shuffled = new ArrayList<>(texts);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled.parallelStream()
        .map(text -> Map.entry(text, confidence(parser, text)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  private double confidence(ReferenceParser parser, String text) {
    return switch (this) {
      case MP -> parser.measure(text).mp();
      case NLH -> parser.measure(text).nlh();
      case ATE -> parser.measure(text).ate();
      case RAND -> 0;
    };
  }
}
