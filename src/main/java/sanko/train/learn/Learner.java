package sanko.train.learn;

import java.util.List;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;

/** A way from labelled references to a parser. The same references give the same parser. */
@FunctionalInterface
public interface Learner {
  ReferenceParser learn(List<LabelledReference> references);
}
