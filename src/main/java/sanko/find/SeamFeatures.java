package sanko.find;

import static sanko.find.Buckets.doubling;
import static sanko.find.Buckets.fine;
import static sanko.find.Buckets.flag;

import sanko.crf.Extraction;
import sanko.crf.Features;
import sanko.text.Hashes;

/** Describes each seam by what stands around it, for the first guess at where references start. */
final class SeamFeatures {
  private SeamFeatures() {}

  static Extraction of(Seams seams, SeamTraits traits) {
    return new Extraction(seams.count(), features -> addAll(seams, traits, features));
  }

  private static void addAll(Seams seams, SeamTraits traits, Features features) {
    for (int seam = 0; seam < seams.count(); seam++) {
      add(seams, traits, seam, features);
      features.applyTo(seam);
    }
  }

  static void add(Seams seams, SeamTraits traits, int seam, Features features) {
    int kind = seams.kind(seam);
    long last = traits.ending(seam, 1);
    long lastTwo = traits.ending(seam, 2);
    long first = traits.opening(seam, 1);
    long firstTwo = traits.opening(seam, 2);
    int names = doubling(traits.namesLength(seam));
    int enclosure = seams.numbering.enclosure(seam);
    long marking = traits.marking(seam);

    features.add(1, kind, first);
    features.add(2, kind, firstTwo);
    features.add(3, traits.opening(seam, 3));
    features.add(4, traits.opening(seam, 4));
    features.add(5, traits.opening(seam, 6));
    features.add(6, kind, names, traits.afterNames(seam, 1));
    features.add(7, flag(names > 1), traits.afterNames(seam, 3));
    features.add(8, kind, last);
    features.add(9, kind, lastTwo);
    features.add(10, traits.ending(seam, 3));
    features.add(11, traits.ending(seam, 4));
    features.add(12, kind, last, first);
    features.add(13, lastTwo, firstTwo);
    features.add(14, kind, flag(traits.isAmongNames(seam)), last);

    int toYear = traits.toNextYear(seam);
    int sinceYear = traits.sinceYear(seam);
    features.add(20, kind, fine(Math.min(toYear + 1, 128)));
    features.add(21, kind, fine(Math.min(sinceYear + 1, 128)));
    features.add(22, doubling(Math.min(toYear + 1, 64)), doubling(Math.min(sinceYear + 1, 64)));

    features.add(30, kind, seams.numbering.describe(seam));
    features.add(31, kind, enclosure, marking);
    features.add(32, Hashes.mix(0, kind, enclosure), last);
    features.add(33, marking, last);
    features.add(34, marking, first);
    features.add(
        35,
        kind,
        enclosure,
        flag(marking == 0 && seams.symbols.get(seams.symbol(seam) - 1) != Symbol.SEMICOLON));
    if (kind == Seams.LINE) {
      int above = traits.fullnessAbove(seam);
      features.add(40, above, flag(enclosure == Numbering.CONSECUTIVE));
      features.add(41, above / 3, last);
      features.add(42, traits.fullness(seam), flag(names > 1));
      features.add(43, traits.indentation(seam), flag(marking != 0));
      features.add(44, traits.spacing(seam));
      features.add(45, traits.spacing(seam), last);
    }
  }
}
