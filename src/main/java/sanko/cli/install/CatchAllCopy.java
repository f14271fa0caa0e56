package sanko.cli.install;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import sanko.cli.live.CopyRule;

/**
 * Replaces {@code copyField *}, which has no exclusions, by prefix rules that copy every field
 * exactly once, except Sanko's. They also cover fields that are added later, unless these share a
 * first word ({@code ref_}, {@code cited_}) with one of Sanko's.
 */
final class CatchAllCopy {
  private static final String INNER = "abcdefghijklmnopqrstuvwxyz._";
  private static final String FIRST = INNER + "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  private final Collection<String> excluded;

  CatchAllCopy(Collection<String> excluded) {
    this.excluded = excluded;
  }

  /** The rules to put in the place of one, given the names and patterns that the schema knows. */
  List<CopyRule> split(CopyRule catchAll, Collection<String> knownFields) {
    Set<String> sources = new TreeSet<>();
    for (String name : excluded) {
      int firstWord = name.contains("_") ? name.indexOf('_') : name.length();
      for (int length = 0; length <= firstWord; length++) {
        for (char next : (length == 0 ? FIRST : INNER).toCharArray()) {
          String prefix = name.substring(0, length) + next;
          if (!beginsExcluded(prefix)) {
            sources.add(prefix + "*");
          }
        }
      }
    }
    for (String known : knownFields) {
      if (!known.startsWith("*") && !excluded.contains(known)) {
        sources.add(shortestSource(known.replace("*", "")));
      }
    }
    return sources.stream().map(catchAll::from).toList();
  }

  /** Those of the rules that {@link #split} made for one destination; empty if it made none. */
  List<CopyRule> parts(List<CopyRule> rulesToOneField) {
    List<CopyRule> parts = rulesToOneField.stream().filter(this::couldBeAPart).toList();
    return parts.size() > FIRST.length() ? parts : List.of();
  }

  private boolean couldBeAPart(CopyRule rule) {
    String stem = rule.source().replace("*", "");
    return !stem.isEmpty() && shortestSource(stem).equals(rule.source());
  }

  private String shortestSource(String field) {
    for (int length = 1; length <= field.length(); length++) {
      if (!beginsExcluded(field.substring(0, length))) {
        return field.substring(0, length) + "*";
      }
    }
    return field;
  }

  private boolean beginsExcluded(String prefix) {
    return excluded.stream().anyMatch(name -> name.startsWith(prefix));
  }
}
