package sanko.train.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sanko.parse.LabelledReference;
import sanko.parse.ReferenceParser;
import sanko.parse.Segment;
import sanko.train.Conventions;

/**
 * Adds, for each labelled reference, copies that keep its style and take every field's value from a
 * bibliographic database.
 */
public record Substitution(Learner learner, FieldValues database, int copies, long seed)
    implements Learner {
  @Override
  public ReferenceParser learn(List<LabelledReference> references) {
    return learner.learn(withCopies(references));
  }

  List<LabelledReference> withCopies(List<LabelledReference> references) {
    List<LabelledReference> patterns = references.stream().map(Conventions::bare).toList();
    Restyler restyler = new Restyler(database, patterns, new Random(seed));
    List<LabelledReference> all = new ArrayList<>(references);
    for (LabelledReference pattern : patterns) {
      for (int copy = 0; copy < copies; copy++) {
        LabelledReference.Builder pseudo = new LabelledReference.Builder();
        int at = 0;
        for (Segment segment : pattern.segments()) {
          pseudo.add(null, pattern.text().substring(at, segment.start()));
          pseudo.add(segment.label(), restyler.valueLike(segment.label(), pattern.text(segment)));
          at = segment.end();
        }
        all.add(pseudo.add(null, pattern.text().substring(at)).build());
      }
    }
    return all;
  }
}
