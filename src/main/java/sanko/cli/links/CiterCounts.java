package sanko.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** Counts the works that cite each work. Duplicate records of a citing work count once. */
final class CiterCounts implements RemoteGraph.WorkReader {
  private final Map<String, Integer> numbers = new HashMap<>();

  /** The number of the cited work in the high half, and that of the citing one in the low. */
  private final LongStream.Builder links = LongStream.builder();

  @Override
  public void read(JsonNode work) {
    number(work.path("id").asText());
    int citing = number(work.path("work").asText());
    for (JsonNode link : work.path("links")) {
      links.add((long) number(link.path("target").asText()) << Integer.SIZE | citing);
    }
  }

  private int number(String id) {
    return numbers.computeIfAbsent(id, first -> numbers.size());
  }

  /** By id, for every work that was read. This ends the tally. */
  Map<String, Integer> counts() {
    int[] counts = new int[numbers.size()];
    links.build().sorted().distinct().forEach(link -> counts[(int) (link >>> Integer.SIZE)]++);
    numbers.replaceAll((id, number) -> counts[number]);
    return numbers;
  }
}
