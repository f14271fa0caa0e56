package sanko.production;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sanko.cli.client.SolrConnection;

/** Any number of papers that cite each other, the same on every run. */
public record InventedPapers(int size) {
  public static final int REFERENCES = 20;
  private static final List<String> SYLLABLES =
      List.of("ka lo mer tin sor vel dra pu nis gol fen ri bat ul zem cho".split(" "));

  /** A paper as Solr takes it. Each edition of a paper cites other works. */
  public Map<String, Object> paper(int number, int edition) {
    SplittableRandom random = new SplittableRandom(1_000_003L * number + edition);
    StringBuilder text = new StringBuilder(words(random, 400)).append(".\n\nReferences\n");
    for (int i = 1; i <= REFERENCES; i++) {
      // Half of the cited works are not in the library.
      Map<String, Object> cited = metadata(random.nextInt(2 * size));
      text.append(
          "[%d] %s (%s). %s. %s, %s, %s.\n"
              .formatted(
                  i,
                  cited.get("authors"),
                  cited.get("year"),
                  cited.get("title"),
                  cited.get("journal"),
                  cited.get("volume"),
                  cited.get("pages")));
    }
    Map<String, Object> paper = metadata(number);
    paper.put("text", text.toString());
    return paper;
  }

  public static String id(int number) {
    return "paper" + number;
  }

  /** For each document, the target of each of its references, or "" where it has none. */
  public static Map<String, List<String>> links(SolrConnection solr) throws IOException {
    Map<String, List<String>> links = new TreeMap<>();
    solr.forEachPage(
        params("q", "*:*", "fl", "id,references:[references]"),
        page -> {
          for (JsonNode document : page) {
            links.put(
                document.path("id").asText(),
                document.path("references").findValues("custom").stream()
                    .map(custom -> custom.path("target").asText())
                    .toList());
          }
        });
    return links;
  }

  private static Map<String, Object> metadata(int number) {
    SplittableRandom random = new SplittableRandom(-1 - number);
    int page = random.nextInt(1, 900);
    return new TreeMap<>(
        Map.of(
            "id",
            id(number),
            "title",
            "The " + words(random, 3) + " of " + words(random, 3),
            "authors",
            "H" + word(random) + ", " + (char) random.nextInt('A', 'X') + ".",
            "year",
            random.nextInt(1980, 2025),
            "journal",
            "Journal of Island Studies",
            "volume",
            String.valueOf(random.nextInt(1, 90)),
            "pages",
            page + "-" + (page + 12)));
  }

  private static String words(SplittableRandom random, int count) {
    return Stream.generate(() -> word(random)).limit(count).collect(Collectors.joining(" "));
  }

  private static String word(SplittableRandom random) {
    return random
        .ints(3, 0, SYLLABLES.size())
        .mapToObj(SYLLABLES::get)
        .collect(Collectors.joining());
  }
}
