package sanko.cli.install;

import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import sanko.cli.client.SolrConnection;
import sanko.io.JsonLines;

/** One command of the Schema or Config API, such as "add" and "field", with its argument. */
record Change(String verb, String kind, Object argument) {
  /** Sends changes as one request, which Solr applies in order, and wholly or not at all. */
  static void send(SolrConnection solr, String api, List<Change> changes) throws IOException {
    // A map will not do, since a command may repeat.
    StringJoiner commands = new StringJoiner(",", "{", "}");

    for (Change change : changes) {
      commands.add(
          "\"" + change.command() + "\":" + JsonLines.JSON.writeValueAsString(change.argument()));
    }
    if (!changes.isEmpty()) {
      solr.post(api, SolrConnection.params(), new RawValue(commands.toString()));
    }
  }

  /** A line for each command, with what it concerns. */
  static List<String> describe(List<Change> changes) {
    return changes.stream()
        .collect(
            Collectors.groupingBy(
                Change::command,
                LinkedHashMap::new,
                Collectors.mapping(Change::subject, Collectors.toList())))
        .entrySet()
        .stream()
        .map(each -> each.getKey() + ": " + abridged(each.getValue()))
        .toList();
  }

  String command() {
    return verb + "-" + kind.toLowerCase(Locale.ROOT);
  }

  String property(String name) {
    return argument instanceof Map<?, ?> map ? Objects.toString(map.get(name), "") : "";
  }

  String subject() {
    if (kind.equals("copy-field")) {
      return property("source") + " to " + property("dest");
    }
    return argument instanceof Map ? property("name") : argument.toString();
  }

  private static String abridged(List<String> subjects) {
    return subjects.size() <= 20
        ? String.join(", ", subjects)
        : String.join(", ", subjects.subList(0, 3)) + " and " + (subjects.size() - 3) + " more";
  }
}
