package sanko.train.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.train.label.Strategy;

/** Plays the person who labels, by revealing the true labels of the references asked for. */
final class Oracle {
  private final Map<String, LabelledReference> hidden = new LinkedHashMap<>();
  private final List<LabelledReference> revealed = new ArrayList<>();

  Oracle(List<LabelledReference> truths) {
    truths.forEach(truth -> hidden.put(truth.text(), truth));
  }

  /** Reveals references in their own order until there are this many labels. */
  List<LabelledReference> labelInOrder(int total) {
    return reveal(List.copyOf(hidden.keySet()), total);
  }

  /** Reveals what a strategy ranks first until there are this many labels. */
  List<LabelledReference> label(Strategy strategy, ReferenceParser parser, int total) {
    if (strategy == Strategy.RAND) {
      return labelInOrder(total);
    }
    return reveal(strategy.rank(parser, List.copyOf(hidden.keySet()), 1), total);
  }

  private List<LabelledReference> reveal(List<String> texts, int total) {
    texts.stream()
        .limit(total - revealed.size())
        .forEach(text -> revealed.add(hidden.remove(text)));
    return List.copyOf(revealed);
  }
}
