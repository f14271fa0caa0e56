package sanko.io;

import static com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sanko.SankoException;

/**
 * Files of one JSON object a line, or of one array of them. Blank lines and comments are skipped.
 */
public final class JsonLines {
  /** Takes strings of any length, since one may be a whole book. */
  public static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(FAIL_ON_TRAILING_TOKENS);

  private static final Pattern SKIPPED = Pattern.compile("\\s*+(#|//|```|$)");

  private JsonLines() {}

  /**
   * Converts every record.
   *
   * @throws SankoException with the file and line, for broken JSON or one that convert throws
   */
  public static <T> List<T> read(Path file, Function<JsonNode, T> convert) {
    try (BufferedReader reader = TextFiles.open(file)) {
      return read(file, reader, convert);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same for a file's text that was read already. */
  public static <T> List<T> read(Path file, BufferedReader text, Function<JsonNode, T> convert) {
    List<T> values = new ArrayList<>();
    try {
      split(file, text, (record, line) -> values.add(convert(file, line, record, convert)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }

  /** Hands over each record's JSON, unparsed, with its line number. */
  static void split(Path file, BufferedReader text, ObjLongConsumer<String> records)
      throws IOException {
    boolean first = true;
    long number = 1;
    for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
      if (first && line.stripLeading().startsWith("[")) {
        String array =
            "\n".repeat((int) number - 1)
                + line
                + '\n'
                + text.lines().collect(Collectors.joining("\n"));
        try {
          forEachItem(array, (item, at) -> records.accept(item.toString(), at));
        } catch (JsonProcessingException e) {
          throw new SankoException(TextFiles.name(file) + ", " + located(e), e);
        }
      } else if (!SKIPPED.matcher(line).lookingAt()) {
        first = false;
        records.accept(line, number);
      }
    }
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

  /**
   * Hands over the values in a JSON text, or the items of its arrays, however they lie over lines.
   */
  static void forEachItem(String json, ObjLongConsumer<JsonNode> items) throws IOException {
    try (JsonParser parser = JSON.createParser(json)) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          int line = parser.currentTokenLocation().getLineNr();
          items.accept(JSON.reader().without(FAIL_ON_TRAILING_TOKENS).readTree(parser), line);
        }
      }
    }
  }

  static String located(JsonProcessingException e) {
    return (e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ")
        + broken(e);
  }

  private static String broken(JsonProcessingException e) {
    String cause = e.getOriginalMessage().lines().findFirst().orElse("");
    return "broken JSON: " + cause.replaceFirst(" \\((start marker|for \\w+ starting).*", "");
  }
}
