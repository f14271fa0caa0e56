package sanko.solr.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many works cite another, with and without those that share an author with it. */
public record Counts(int all, int withoutSelf) {

  public static Counts of(List<Citer> citers) {
    List<Node> others = citers.stream().filter(each -> !each.self()).map(Citer::work).toList();
    return new Counts(
        distinct(citers.stream().map(Citer::work).toList()).size(), distinct(others).size());
  }

  /** Of the records of each work, the one with the smallest id. */
  static List<Node> distinct(List<Node> works) {
    Map<Long, List<Node>> namesakes = new HashMap<>();
    for (Node work : works) {
      for (long print : work.prints()) {
        namesakes.computeIfAbsent(print, first -> new ArrayList<>(1)).add(work);
      }
    }
    namesakes.values().removeIf(same -> same.size() == 1 || same.size() > Node.MAX_NAMESAKES);
    return works.stream().filter(work -> work.copiesAmong(namesakes).get(0).equals(work)).toList();
  }
}
