package sanko.cli.install;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.util.XML;

/** Writes changes as the XML that an operator pastes into schema.xml or solrconfig.xml. */
final class Xml {
  private static final Map<String, String> TAGS =
      Map.of(
          "field-type", "fieldType",
          "copy-field", "copyField",
          "filters", "filter",
          "charFilters", "charFilter");
  private static final List<String> PLUGIN_ATTRIBUTES = List.of("name", "class", "path");
  private static final int WIDTH = 120;

  private Xml() {}

  static String schema(List<Change> changes) {
    StringBuilder xml = new StringBuilder();
    int lineStart = 0;
    for (Change change : changes) {
      String element = element(change.kind(), (Map<?, ?>) change.argument());
      boolean sharesLine =
          change.command().equals("add-copy-field")
              && xml.indexOf("<copyField", lineStart) == lineStart
              && xml.length() - lineStart + element.length() < WIDTH;
      if (!sharesLine && !xml.isEmpty()) {
        lineStart = xml.append('\n').length();
      }
      xml.append(
          switch (change.verb()) {
            case "delete" -> "<!-- Remove: " + element + " -->";
            case "replace" -> "<!-- In place of the present definition: -->\n" + element;
            default -> element;
          });
    }
    return xml.toString();
  }

  static String config(List<Change> changes) {
    StringBuilder xml = new StringBuilder();
    for (Change change : changes) {
      xml.append(plugin(change.kind(), (Map<?, ?>) change.argument()));
    }
    return xml.toString().strip();
  }

  /** In a schema, values are attributes, and maps and lists are children. */
  private static String element(String kind, Map<?, ?> definition) {
    StringBuilder attributes = new StringBuilder();
    StringBuilder children = new StringBuilder();
    definition.forEach(
        (name, value) -> {
          for (Object each : value instanceof List<?> list ? list : List.of(value)) {
            if (each instanceof Map<?, ?> child) {
              children.append(element(name.toString(), child).indent(2));
            } else {
              attributes.append(attribute(name, each));
            }
          }
        });
    return tag(TAGS.getOrDefault(kind, kind), attributes, children);
  }

  /** In solrconfig.xml, all but a plugin's identity is a list of named values. */
  private static String plugin(String tag, Map<?, ?> definition) {
    StringBuilder attributes = new StringBuilder();
    StringBuilder children = new StringBuilder();
    definition.forEach(
        (name, value) -> {
          if (PLUGIN_ATTRIBUTES.contains(name)) {
            attributes.append(attribute(name, value));
          } else {
            children.append(named(name, value).indent(2));
          }
        });
    return tag(tag, attributes, children) + "\n";
  }

  private static String named(Object name, Object value) {
    if (value instanceof Map<?, ?> list) {
      StringBuilder children = new StringBuilder();
      list.forEach((inner, each) -> children.append(named(inner, each).indent(2)));
      return tag("lst", attribute("name", name), children);
    }
    return "<str" + attribute("name", name) + ">" + escape(value) + "</str>";
  }

  private static String tag(String name, CharSequence attributes, CharSequence children) {
    return "<"
        + name
        + attributes
        + (children.isEmpty() ? "/>" : ">\n" + children + "</" + name + ">");
  }

  private static String attribute(Object name, Object value) {
    return " " + name + "=\"" + escape(value) + "\"";
  }

  private static String escape(Object value) {
    StringWriter escaped = new StringWriter();
    try {
      XML.escapeAttributeValue(value.toString(), escaped);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return escaped.toString();
  }
}
