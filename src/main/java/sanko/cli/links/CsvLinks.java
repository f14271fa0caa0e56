package sanko.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;

/** One row a link, as RFC 4180 quotes it. */
public final class CsvLinks implements GraphWriter {
  private final Writer out;

  public CsvLinks(Writer out) throws IOException {
    this.out = out;
    out.write("citing,cited,score,citing_year,cited_year,self_citation\n");
  }

  @Override
  public void read(JsonNode work) throws IOException {
    for (JsonNode link : work.path("links")) {
      String row =
          String.join(
              ",",
              cell(work.path("id").asText()),
              cell(link.path("target").asText()),
              link.path("score").asText(),
              work.path("year").asText(),
              link.path("year").asText(),
              link.path("self").asText());
      out.append(row).append('\n');
    }
  }

  /** An apostrophe keeps a spreadsheet from running an id as a formula. */
  private static String cell(String id) {
    String text = !id.isEmpty() && "=+-@\t\r".indexOf(id.charAt(0)) >= 0 ? "'" + id : id;
    boolean plain = text.chars().noneMatch(c -> c < ' ' || c == ',' || c == ';' || c == '"');
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }
}
