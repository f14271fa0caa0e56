package sanko.train.finder;

import java.util.List;
import java.util.Random;

/** Seeded choices, so that one command always trains the same model. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** Both ends included. */
  int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** One of the choices that bars separate; repeating one makes it likelier. */
  String pick(String choices) {
    return pick(List.of(choices.split("\\|", -1)));
  }
}
