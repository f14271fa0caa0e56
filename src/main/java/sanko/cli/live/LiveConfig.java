package sanko.cli.live;

import static sanko.cli.client.SolrConnection.params;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sanko.cli.client.SolrConnection;
import sanko.solr.ReferenceProcessorFactory;

/** The solrconfig of a running core, with what the Config API has added to it. */
public final class LiveConfig {
  private final JsonNode config;
  private final JsonNode overlay;

  /**
   * A handler that takes documents.
   *
   * @param processors the names that it runs unless a request gives others, or empty
   */
  public record UpdateHandler(String name, String processors, boolean runsSanko) {}

  public LiveConfig(SolrConnection solr) throws IOException {
    config = solr.get("config", params("expandParams", "true")).path("config");
    overlay = solr.get("config/overlay", params()).path("overlay");
  }

  /** Whether the Schema API can change the schema. */
  public boolean hasManagedSchema() {
    JsonNode factory = config.path("schemaFactory");
    return !factory.path("class").asText().contains("Classic")
        && factory.path("mutable").asBoolean(true);
  }

  /** The class of the plugin that has this name, among those of one kind ("queryParser"). */
  public Optional<String> pluginClass(String kind, String name) {
    return plugins(kind)
        .filter(plugin -> plugin.path("name").asText().equals(name))
        .map(plugin -> plugin.path("class").asText())
        .findFirst();
  }

  public boolean hasProcessor() {
    return processor().isPresent();
  }

  /** The name of Sanko's processor, unless it is part of a chain or missing. */
  public Optional<String> processorName() {
    return plugins("updateProcessor")
        .filter(LiveConfig::isSanko)
        .map(plugin -> plugin.path("name").asText())
        .findFirst();
  }

  /** The options that the operator gave Sanko's processor. */
  public Map<String, String> givenOptions() {
    Map<String, String> given = new LinkedHashMap<>();
    for (var option : processor().map(JsonNode::properties).orElse(Set.of())) {
      JsonNode value = option.getValue();
      List<String> values = elements(value).map(JsonNode::asText).toList();
      given.put(option.getKey(), value.isArray() ? String.join(",", values) : value.asText());
    }
    given.keySet().removeAll(List.of("name", "class", "_packageinfo_"));
    return given;
  }

  /** The names of the plugins of one kind that the Config API can change and delete. */
  public List<String> addedByApi(String kind) {
    return elements(overlay.path(kind)).map(plugin -> plugin.path("name").asText()).toList();
  }

  public List<UpdateHandler> updateHandlers() {
    List<UpdateHandler> handlers = new ArrayList<>();
    for (var each : config.path("requestHandler").properties()) {
      String name = each.getKey();
      JsonNode handler = each.getValue();
      if (handler.path("class").asText().matches(".*(Update|Extracting)RequestHandler")) {
        String processors = parameter(name, handler, "processor");
        boolean runs =
            namesSanko(processors) || runsSanko(parameter(name, handler, "update.chain"));
        handlers.add(new UpdateHandler(name, processors, runs));
      }
    }
    return handlers;
  }

  private Optional<JsonNode> processor() {
    return Stream.concat(plugins("updateProcessor"), plugins("updateRequestProcessorChain"))
        .flatMap(LiveConfig::processorsWithin)
        .findFirst();
  }

  private boolean runsSanko(String chainName) {
    return plugins("updateRequestProcessorChain")
        .filter(
            chain ->
                chain.path("name").asText().equals(chainName)
                    || (chainName.isEmpty() && chain.path("default").asBoolean()))
        .anyMatch(
            chain ->
                processorsWithin(chain).findAny().isPresent()
                    || namesSanko(chain.path("processor").asText()));
  }

  private boolean namesSanko(String processors) {
    return Arrays.stream(processors.split(","))
        .anyMatch(name -> processorName().equals(Optional.of(name.strip())));
  }

  /** What a handler takes for a parameter that the request leaves out. */
  private String parameter(String path, JsonNode handler, String name) {
    List<JsonNode> shared =
        plugins("initParams").filter(each -> covers(each.path("path").asText(), path)).toList();
    List<JsonNode> strongestFirst = new ArrayList<>(List.of(handler.path("invariants")));
    shared.forEach(each -> strongestFirst.add(each.path("invariants")));
    handler.path("_useParamsExpanded_").forEach(strongestFirst::add);
    strongestFirst.add(handler.path("defaults"));
    shared.forEach(each -> strongestFirst.add(each.path("defaults")));
    return strongestFirst.stream()
        .filter(values -> values.has(name))
        .map(values -> values.path(name).asText())
        .findFirst()
        .orElse("");
  }

  private static boolean covers(String patterns, String path) {
    return Arrays.stream(patterns.split(","))
        .map(pattern -> "\\Q" + pattern.replace("/**", "\\E(/.+)?").replace("/*", "\\E(/[^/]+)?"))
        .anyMatch(path::matches);
  }

  private Stream<JsonNode> plugins(String kind) {
    return elements(config.path(kind));
  }

  private static Stream<JsonNode> processorsWithin(JsonNode plugin) {
    return plugin.findParents("class").stream().filter(LiveConfig::isSanko);
  }

  private static boolean isSanko(JsonNode plugin) {
    return plugin.path("class").asText().endsWith(ReferenceProcessorFactory.class.getName());
  }

  private static Stream<JsonNode> elements(JsonNode arrayOrObject) {
    return StreamSupport.stream(arrayOrObject.spliterator(), false);
  }
}
