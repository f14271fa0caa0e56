package sanko.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sanko.SankoException;

/** One turn of a cross-validation. */
public record Fold<T>(List<T> training, List<T> test) {

  /** Shuffles the items, and makes each of them a test item in just one of the folds. */
  public static <T> List<Fold<T>> split(List<T> items, int count, long seed) {
    if (count < 2 || count > items.size()) {
      throw new SankoException(
          "the number of folds must be from 2 to that of the %d examples, not %d"
              .formatted(items.size(), count));
    }
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, new Random(seed));
    List<Fold<T>> folds = new ArrayList<>();
    for (int fold = 0; fold < count; fold++) {
      List<T> training = new ArrayList<>();
      List<T> test = new ArrayList<>();
      for (int i = 0; i < shuffled.size(); i++) {
        (i % count == fold ? test : training).add(shuffled.get(i));
      }
      folds.add(new Fold<>(training, test));
    }
    return folds;
  }
}
