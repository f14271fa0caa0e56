package sanko.find;

import static sanko.find.Buckets.doubling;
import static sanko.find.Buckets.flag;
import static sanko.find.Buckets.share;

import java.util.Arrays;
import java.util.stream.IntStream;
import sanko.crf.Extraction;
import sanko.crf.Features;
import sanko.crf.Labelling;
import sanko.text.Hashes;

/**
 * The habits of one list, learned from the first guess at its references: how they open and end,
 * how they are laid out, sorted and dated. Doubtful seams are then judged by those habits.
 */
final class ListHabits {
  /** A seam that the first guess gives less is not looked at again. */
  private static final double HOPELESS = 0.002;

  private static final int TRAITS = 11;

  /** Counts are kept by the high bits of a trait's hash; a rare clash only blurs one. */
  private static final int SLOT_BITS = 11;

  private final Seams seams;
  private final SeamTraits traits;
  private final Labelling guess;
  private final int[] starts;
  private final int[] candidates;
  private final int[] amongStarts = new int[1 << SLOT_BITS];
  private final int[] amongOthers = new int[1 << SLOT_BITS];
  private final int[] slots = new int[TRAITS];
  private final int usualLength;
  private final int sorted;
  private final int datedOnce;

  ListHabits(Seams seams, SeamTraits traits, Labelling guess) {
    this.seams = seams;
    this.traits = traits;
    this.guess = guess;
    starts = IntStream.range(0, seams.count()).filter(this::isStart).toArray();
    candidates =
        IntStream.range(0, seams.count())
            .filter(seam -> isStart(seam) || guess.marginal(seam, Splitter.START) > HOPELESS)
            .toArray();
    for (int seam = 0; seam < seams.count(); seam++) {
      if (isStart(seam) || seams.kind(seam) != Seams.INSIDE) {
        for (int slot : slots(seam)) {
          (isStart(seam) ? amongStarts : amongOthers)[slot]++;
        }
      }
    }
    int[] lengths = new int[starts.length];
    int ascending = 0;
    int once = 0;
    for (int i = 0; i < starts.length; i++) {
      lengths[i] = seams.symbol(start(i + 1)) - seams.symbol(starts[i]);
      once += flag(traits.years(starts[i], start(i + 1)) == 1);
      ascending += flag(i > 0 && traits.sortKey(starts[i - 1]) <= traits.sortKey(starts[i]));
    }
    Arrays.sort(lengths);
    usualLength = lengths[lengths.length / 2];
    sorted = starts.length < 5 ? 0 : 1 + flag(5 * ascending >= 4 * (starts.length - 1));
    datedOnce = share(once, starts.length, 3);
  }

  /** The seams that are judged again, in order. */
  int[] candidates() {
    return candidates;
  }

  Extraction extraction() {
    return new Extraction(candidates.length, this::addFeatures);
  }

  private void addFeatures(Features features) {
    int next = 0;
    for (int position = 0; position < candidates.length; position++) {
      int seam = candidates[position];
      while (next < starts.length && starts[next] <= seam) {
        next++;
      }
      int previous = next - (isStart(seam) ? 2 : 1);
      SeamFeatures.add(seams, traits, seam, features);
      habits(seam, features);
      neighbours(seam, previous, next, features);
      features.applyTo(position);
    }
  }

  /** How usual each trait is among the list's other starts, and how seldom it is anything else. */
  private void habits(int seam, Features features) {
    double probability = guess.marginal(seam, Splitter.START);
    double odds = Math.log((probability + 1e-4) / (1 - probability + 1e-4));
    features.add(100, Math.round(odds));
    features.add(101, Math.round(odds / 3), seams.kind(seam));
    int own = flag(isStart(seam));
    int ownOther = flag(!isStart(seam) && seams.kind(seam) != Seams.INSIDE);
    int size = Math.min(doubling(starts.length) / 2, 2);
    int[] ofSeam = slots(seam);
    for (int trait = 0; trait < TRAITS; trait++) {
      int same = amongStarts[ofSeam[trait]] - own;
      int others = amongOthers[ofSeam[trait]] - ownOther;
      features.add(110 + trait, size, share(same, starts.length - own, 5));
      features.add(
          130 + trait, Math.min(doubling(same + others), 4), share(same, same + others, 4));
    }
  }

  /** What the references before and after would be if this seam parted them. */
  private void neighbours(int seam, int previous, int next, Features features) {
    int from = previous < 0 ? seam : starts[previous];
    int to = start(next);
    int before = share(seams.symbol(seam) - seams.symbol(from), usualLength, 5);
    int after = share(seams.symbol(to) - seams.symbol(seam), usualLength, 5);
    int years = 3 * Math.min(traits.years(from, seam), 2) + Math.min(traits.years(seam, to), 2);
    features.add(150, before);
    features.add(151, after);
    features.add(152, before / 2, after / 2);
    features.add(153, years, datedOnce);
    features.add(154, years, seams.kind(seam), traits.ending(seam, 1));
    features.add(155, years, traits.marking(from), traits.marking(seam));
    features.add(156, years, before / 2);
    features.add(157, years, after / 2);
    long key = traits.sortKey(seam);
    long low = previous < 0 ? 0 : traits.sortKey(from);
    long high = next == starts.length ? Long.MAX_VALUE : traits.sortKey(to);
    int order = key == 0 ? -1 : flag(low <= key) + 2 * flag(key <= high) + 4 * flag(low <= high);
    features.add(160, sorted, order);
    features.add(161, sorted, order, flag(key >> 32 == low >> 32) + flag(key >> 32 == high >> 32));
  }

  private int[] slots(int seam) {
    slots[0] = slot(0, traits.opening(seam, 2));
    slots[1] = slot(1, traits.opening(seam, 4));
    slots[2] = slot(2, traits.afterNames(seam, 1));
    slots[3] = slot(3, traits.afterNames(seam, 3));
    slots[4] = slot(4, traits.ending(seam, 1));
    slots[5] = slot(5, traits.ending(seam, 3));
    slots[6] = slot(6, traits.marking(seam));
    slots[7] = slot(7, traits.spacing(seam));
    slots[8] = slot(8, 4 * (traits.indentation(seam) / 3) + flag(traits.isIndented(seam)));
    slots[9] = slot(9, 2 * seams.kind(seam) + flag(traits.fullnessAbove(seam) >= 9));
    slots[10] = slot(10, flag(traits.toNextYear(seam) <= traits.namesLength(seam) + 2));
    return slots;
  }

  private static int slot(int trait, long value) {
    return (int) (Hashes.mix(Hashes.mix(0, trait), value) >>> (Long.SIZE - SLOT_BITS));
  }

  private boolean isStart(int seam) {
    return seam == 0 || guess.label(seam) == Splitter.START;
  }

  private int start(int index) {
    return index < starts.length ? starts[index] : seams.count();
  }
}
