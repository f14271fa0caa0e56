package sanko.solr.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.apache.solr.common.util.Utils;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.format.CslJson;
import sanko.parse.Segment;
import sanko.solr.graph.Counts;
import sanko.solr.graph.Link;
import sanko.solr.graph.LinkedReference;
import sanko.solr.store.StoredReference;

/** The parts of responses, as maps and lists that each of Solr's response writers can write. */
final class Json {
  private Json() {}

  static Map<String, Object> record(Publication record) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", record.id());
    put(json, "title", record.title());
    put(json, "authors", record.authors().isEmpty() ? null : record.authors());
    put(json, "year", record.year());
    put(json, "journal", record.journal());
    put(json, "volume", record.volume());
    put(json, "issue", record.issue());
    put(json, "pages", record.pages());
    put(json, "doi", record.doi());
    return json;
  }

  static Map<String, Object> counts(Counts counts) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("count", counts.all());
    json.put("withoutSelf", counts.withoutSelf());
    return json;
  }

  /** CSL-JSON items whose ids count from 1. */
  static List<Object> items(List<LinkedReference> references, boolean explain) {
    return items(references, index -> index + 1, explain, false);
  }

  static List<Object> items(
      List<LinkedReference> references, IntUnaryOperator ids, boolean explain, boolean partial) {
    List<Object> items = new ArrayList<>(references.size());
    for (LinkedReference reference : references) {
      Map<String, Object> custom = links(reference);
      put(custom, "explanation", explain ? reference.explanation().get() : null);
      put(custom, "partialResults", partial ? true : null);
      items.add(item(reference.stored(), ids.applyAsInt(items.size()), custom));
    }
    return items;
  }

  @SuppressWarnings("unchecked")
  static Object item(StoredReference stored, int number, Map<String, Object> more) {
    var item =
        (Map<String, Object>)
            Utils.fromJSONString(CslJson.toJson(stored.reference(), Integer.toString(number)));
    var custom = (Map<String, Object>) item.computeIfAbsent("custom", key -> new LinkedHashMap<>());
    custom.put("segments", segments(stored));
    put(custom, "corrected", stored.corrected() ? true : null);
    custom.putAll(more);
    return item;
  }

  static void put(Map<String, Object> json, String key, @Nullable Object value) {
    if (value != null) {
      json.put(key, value);
    }
  }

  private static Map<String, Object> links(LinkedReference reference) {
    Map<String, Object> json = new LinkedHashMap<>();
    List<Link> links = reference.links();
    if (!links.isEmpty()) {
      json.put("target", links.get(0).target().id());
      json.put("targets", links.stream().map(link -> link.target().id()).toList());
      json.put("score", reference.score());
      json.put("self", links.get(0).self());
    }
    return json;
  }

  private static List<Object> segments(StoredReference stored) {
    String raw = stored.reference().raw();
    List<Object> pieces = new ArrayList<>();
    int end = 0;
    for (Segment segment : stored.segments()) {
      addPiece(null, raw.substring(end, segment.start()), pieces);
      end = segment.end();
      addPiece(segment.label().id(), raw.substring(segment.start(), end), pieces);
    }
    addPiece(null, raw.substring(end), pieces);
    return pieces;
  }

  private static void addPiece(@Nullable String label, String text, List<Object> pieces) {
    if (!text.isEmpty()) {
      pieces.add(Arrays.asList(label, text));
    }
  }
}
