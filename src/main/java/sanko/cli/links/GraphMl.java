package sanko.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.util.StringJoiner;

/** A node a work and an edge a link. GraphML lets an edge come before its target's node. */
public final class GraphMl implements GraphWriter {
  private static final String OPENING =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
      <key id="title" for="node" attr.name="title" attr.type="string"/>
      <key id="authors" for="node" attr.name="authors" attr.type="string"/>
      <key id="year" for="node" attr.name="year" attr.type="int"/>
      <key id="journal" for="node" attr.name="journal" attr.type="string"/>
      <key id="doi" for="node" attr.name="doi" attr.type="string"/>
      <key id="score" for="edge" attr.name="score" attr.type="double"/>
      <key id="self" for="edge" attr.name="self_citation" attr.type="boolean"/>
      <graph id="citations" edgedefault="directed">
      """;

  private final Writer out;

  public GraphMl(Writer out) throws IOException {
    this.out = out;
    out.write(OPENING);
  }

  @Override
  public void read(JsonNode work) throws IOException {
    String id = escaped(work.path("id").asText());
    out.write("<node id=\"" + id + "\">");
    data(work, "title", "authors", "year", "journal", "doi");
    out.write("</node>\n");
    for (JsonNode link : work.path("links")) {
      out.write(
          "<edge source=\"" + id + "\" target=\"" + escaped(link.path("target").asText()) + "\">");
      data(link, "score", "self");
      out.write("</edge>\n");
    }
  }

  private void data(JsonNode owner, String... keys) throws IOException {
    for (String key : keys) {
      StringJoiner list = new StringJoiner("; ");
      owner.path(key).forEach(value -> list.add(value.asText()));
      String text = list + owner.path(key).asText();
      if (!text.isEmpty()) {
        out.write("<data key=\"" + key + "\">" + escaped(text) + "</data>");
      }
    }
  }

  /** XML cannot hold most control characters at all, and PDF metadata has them. */
  private static String escaped(String text) {
    StringBuilder xml = new StringBuilder(text.length());
    for (int c : text.codePoints().toArray()) {
      if ("<>&\"\t\n\r".indexOf(c) >= 0) {
        xml.append("&#").append(c).append(';');
      } else {
        boolean allowed = (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c <= 0xFFFD) || c > 0xFFFF;
        xml.appendCodePoint(allowed ? c : 0xFFFD);
      }
    }
    return xml.toString();
  }

  @Override
  public void finish() throws IOException {
    out.write("</graph>\n</graphml>\n");
  }
}
