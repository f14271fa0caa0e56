package sanko.train.synthetic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Real values for made-up references, by name and language: "title", "journal.de". A language with
 * no pool of its own draws from the English one, which has no suffix.
 */
public final class Pools {
  private final Map<String, List<String>> pools = new HashMap<>();

  public void add(String name, String value) {
    if (!value.isBlank()) {
      pools.computeIfAbsent(name, unused -> new ArrayList<>()).add(value.strip());
    }
  }

  public List<String> get(String name) {
    return pools.getOrDefault(name, List.of());
  }

  String draw(String name, String language, Random random) {
    List<String> pool = pools.getOrDefault(name + "." + language, get(name));
    if (pool.isEmpty()) {
      throw new IllegalStateException("no values for " + name + " in " + language);
    }
    return Markup.escape(pool.get(random.nextInt(pool.size())));
  }
}
