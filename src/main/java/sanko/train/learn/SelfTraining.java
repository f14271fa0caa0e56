package sanko.train.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sanko.parse.LabelledReference;
import sanko.parse.Parse;
import sanko.parse.ReferenceParser;

/** Learns once, adds the most confident labellings of a pool to the labels, and learns again. */
public record SelfTraining(Learner learner, List<String> pool, int count) implements Learner {
  @Override
  public ReferenceParser learn(List<LabelledReference> references) {
    ReferenceParser first = learner.learn(references);
    Set<String> labelled = new HashSet<>();
    references.forEach(reference -> labelled.add(reference.text()));
    List<LabelledReference> more = new ArrayList<>(references);
    pool.stream()
        .filter(text -> !labelled.contains(text))
        .map(first::parse)
        .filter(parse -> parse.problem() == null)
        .sorted(Comparator.comparingDouble(Parse::confidence).reversed())
        .limit(count)
        .forEach(parse -> more.add(parse.labelled()));
    return learner.learn(more);
  }
}
