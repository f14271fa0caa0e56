package sanko.train.shipped;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import sanko.parse.LabelledReference;
import sanko.text.Resources;
import sanko.train.Conventions;
import sanko.train.Corpora;
import sanko.train.shipped.ShippedParser.Ingredient;
import sanko.train.synthetic.CslStyles;
import sanko.train.synthetic.Damage;
import sanko.train.synthetic.HouseStyle;
import sanko.train.synthetic.Markup;
import sanko.train.synthetic.Pools;

/** The labelled and made-up references that the shipped parser learns from. */
final class TrainingSet {
  static final List<String> CORPORA = List.of("grobid", "anystyle", "pmc", "japanese");

  private static final Map<String, Integer> MADE_UP =
      new TreeMap<>(
          Map.of(
              "en", 11000, "de", 4500, "fr", 1300, "es", 1000, "pt", 1200, "it", 1000, "ru", 400,
              "ja", 6000, "zh", 400, "ko", 150));
  private static final int CSL_STYLES = 400;
  private static final int COPIES_OF_EXAMPLE = 5;
  private static final int NOISE = 700;
  private static final int DAMAGED_ONE_IN = 6;

  private TrainingSet() {}

  static List<LabelledReference> labelled(Corpora corpora, Set<Ingredient> without) {
    List<LabelledReference> references = new ArrayList<>();
    for (String corpus : CORPORA) {
      if (!without.contains(Ingredient.valueOf(corpus.toUpperCase(Locale.ROOT)))) {
        corpora.labelled(corpus).stream().map(Conventions::reconcile).forEach(references::add);
      }
    }
    return references;
  }

  static List<LabelledReference> madeUp(Pools pools, int seed) throws IOException {
    Random random = new Random(seed);
    Map<String, List<LabelledReference>> sources = new TreeMap<>();
    List<LabelledReference> examples = new ArrayList<>();
    for (List<String> row : Resources.rows("train/examples.txt", "\n")) {
      examples.addAll(Collections.nCopies(COPIES_OF_EXAMPLE, Markup.read(row.get(0))));
    }
    sources.put("examples", damaged(examples, random));
    sources.put("csl", damaged(new CslStyles(pools, random).render(CSL_STYLES), random));
    MADE_UP.forEach(
        (language, count) -> {
          List<LabelledReference> references = new ArrayList<>();
          while (references.size() < count) {
            references.add(new HouseStyle(language, pools, random).reference());
          }
          sources.put("grammar." + language, damaged(references, random));
        });
    List<LabelledReference> noise = new ArrayList<>();
    while (noise.size() < NOISE) {
      noise.add(
          new LabelledReference(new HouseStyle("en", pools, random).text("noise"), List.of()));
    }
    sources.put("noise", noise);
    return sources.values().stream().flatMap(List::stream).toList();
  }

  private static List<LabelledReference> damaged(
      List<LabelledReference> references, Random random) {
    Damage damage = new Damage(random);
    return references.stream()
        .map(reference -> random.nextInt(DAMAGED_ONE_IN) == 0 ? damage.to(reference) : reference)
        .toList();
  }
}
