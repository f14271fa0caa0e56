package sanko.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import sanko.link.Decision;
import sanko.link.Work;

/**
 * One line of {@code sanko match}.
 *
 * @param targets the cited record's id and then those of its duplicates
 */
public record Match(
    String reference, List<String> targets, double score, List<String> explanation) {

  public static Match of(String reference, Decision decision, boolean explain) {
    List<String> targets = decision.targets().stream().map(Work::id).toList();
    return new Match(
        reference, targets, decision.score(), explain ? decision.explanation() : List.of());
  }

  /** From a CSL-JSON item that Solr has linked. */
  static Match of(String reference, JsonNode item) {
    JsonNode link = item.path("custom");
    return new Match(
        reference,
        texts(link.path("targets")),
        link.path("score").asDouble(),
        texts(link.path("explanation")));
  }

  private static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(text -> texts.add(text.asText()));
    return texts;
  }

  public String toJson() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("target", targets.isEmpty() ? null : targets.get(0)).put("score", score);
    if (targets.size() > 1) {
      targets.stream().skip(1).forEach(json.putArray("duplicates")::add);
    }
    json.put("reference", reference);
    if (!explanation.isEmpty()) {
      explanation.forEach(json.putArray("explanation")::add);
    }
    return json.toString();
  }
}
