package sanko.cli.live;

import java.util.LinkedHashMap;
import java.util.Map;

/** A {@code copyField}. A {@code maxChars} of 0 is no limit. */
public record CopyRule(String source, String dest, int maxChars) {
  public boolean copies(String field) {
    return Globs.matches(source, field);
  }

  /** The part of a value that is copied. */
  public String cut(String value) {
    return maxChars > 0 && value.length() > maxChars ? value.substring(0, maxChars) : value;
  }

  public CopyRule from(String otherSource) {
    return new CopyRule(otherSource, dest, maxChars);
  }

  /** What names the rule in a deletion. */
  public Map<String, Object> key() {
    return new CopyRule(source, dest, 0).toMap();
  }

  /** As the Schema API takes it. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("source", source);
    map.put("dest", dest);
    if (maxChars > 0) {
      map.put("maxChars", maxChars);
    }
    return map;
  }

  @Override
  public String toString() {
    return "copyField " + source + " to " + dest;
  }
}
