package sanko.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;

/** One CSL-JSON item a line for every reference, linked or not. */
public record CslLines(Writer out) implements GraphWriter {
  @Override
  public void read(JsonNode work) throws IOException {
    String citing = work.path("id").asText();
    int position = 0;
    for (JsonNode item : work.path("references")) {
      ((ObjectNode) item).put("id", citing + "#" + ++position);
      item.withObjectProperty("custom").put("citing", citing);
      out.append(item.toString()).append('\n');
    }
  }
}
