package sanko.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sanko.SankoException;

/** Files of one JSON object a line. Blank lines are skipped. */
public final class JsonLines {
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private JsonLines() {}

  /**
   * Converts every line.
   *
   * @throws SankoException with the file and line, for broken JSON or one that convert throws
   */
  public static <T> List<T> read(Path file, Function<JsonNode, T> convert) {
    List<T> values = new ArrayList<>();
    try (BufferedReader reader = TextFiles.open(file)) {
      long number = 1;
      for (String line = reader.readLine(); line != null; line = reader.readLine(), number++) {
        if (!line.isBlank()) {
          values.add(convert(file, number, line, convert));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }

  static <T> T convert(Path file, long number, String line, Function<JsonNode, T> convert) {
    try {
      JsonNode node = parse(line);
      if (!node.isObject()) {
        throw new SankoException("expected a JSON object such as {\"id\": …} on each line");
      }
      return convert.apply(node);
    } catch (SankoException e) {
      throw new SankoException(
          TextFiles.name(file) + ", line " + number + ": " + e.getMessage(), e);
    }
  }

  static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      String cause = e.getOriginalMessage().lines().findFirst().orElse("");
      throw new SankoException("broken JSON: " + cause.replaceFirst(" \\(start marker.*", ""), e);
    }
  }
}
