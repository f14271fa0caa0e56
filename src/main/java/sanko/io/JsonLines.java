package sanko.io;

import static com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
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
  /** Takes strings of any length, since one may be a whole book. */
  public static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(FAIL_ON_TRAILING_TOKENS);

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

  /** One line's value. */
  public static JsonNode parse(String line) {
    try {
      return JSON.readTree(line);
    } catch (JsonProcessingException e) {
      throw new SankoException(broken(e), e);
    }
  }

  /** The values in a JSON text, however they are laid out over lines. */
  static List<JsonNode> parseAll(String json) throws IOException {
    List<JsonNode> values = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(json)) {
      while (parser.nextToken() != null) {
        values.add(JSON.reader().without(FAIL_ON_TRAILING_TOKENS).readTree(parser));
      }
    } catch (JsonProcessingException e) {
      throw new SankoException("line " + e.getLocation().getLineNr() + ": " + broken(e), e);
    }
    return values;
  }

  private static String broken(JsonProcessingException e) {
    String cause = e.getOriginalMessage().lines().findFirst().orElse("");
    return "broken JSON: " + cause.replaceFirst(" \\((start marker|for \\w+ starting).*", "");
  }
}
