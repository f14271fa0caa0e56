package sanko.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the word lists in Sanko's jar. */
public final class Resources {
  private Resources() {}

  /** The lines of a file under /sanko, split at the separator, less blank lines and # comments. */
  public static List<List<String>> rows(String name, String separator) {
    try (InputStream in = Resources.class.getResourceAsStream("/sanko/" + name)) {
      List<List<String>> rows = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (!line.isBlank() && !line.startsWith("#")) {
          rows.add(List.of(line.split(separator, -1)));
        }
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
