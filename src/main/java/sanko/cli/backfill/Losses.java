package sanko.cli.backfill;

import static java.util.stream.Collectors.joining;
import static sanko.cli.client.SolrConnection.exists;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveField;
import sanko.cli.live.LiveSchema;

/**
 * What an atomic update would erase. Solr rebuilds the document from the values that it can read
 * back, drops those of every {@code copyField} target, and copies again.
 */
final class Losses {
  private static final Set<String> REBUILT_BY_SOLR =
      Set.of("_version_", "_root_", "_nest_path_", "_nest_parent_");

  /** The query finds the documents that would lose the field. */
  record Loss(String field, String reason, String query) {}

  private final LiveSchema schema;
  private final Collection<String> used;

  Losses(LiveSchema schema, Collection<String> usedFields) {
    this.schema = schema;
    this.used = usedFields;
  }

  List<Loss> all() {
    List<Loss> losses = new ArrayList<>();
    for (String name : used) {
      if (!REBUILT_BY_SOLR.contains(name)) {
        schema.field(name).flatMap(field -> of(name, field)).ifPresent(losses::add);
      }
    }
    return losses;
  }

  private Optional<Loss> of(String name, LiveField field) {
    List<CopyRule> rules = schema.rulesInto(name);
    if (field.isIgnored() || (rules.isEmpty() && field.isRetrievable())) {
      return Optional.empty();
    }
    // A field that is only stored cannot be searched for, so any document may have it.
    String holders = field.isSearchable() ? exists(name) : "*:*";
    if (rules.isEmpty()) {
      return Optional.of(new Loss(name, "which is not stored", holders));
    }
    Optional<String> discarded = discardedSource(rules);
    if (discarded.isPresent()) {
      String reason = "which is copied from " + discarded.get() + ", which the index does not keep";
      return Optional.of(new Loss(name, reason, holders));
    }
    List<String> sources = used.stream().filter(other -> copies(rules, other)).toList();
    if (!field.isSearchable() || !sources.stream().allMatch(this::isSearchable)) {
      return Optional.empty();
    }
    String withoutSource = sources.stream().map(each -> " -" + exists(each)).collect(joining());
    return Optional.of(
        new Loss(
            name, "a copyField target that was filled directly", "+" + holders + withoutSource));
  }

  private Optional<String> discardedSource(List<CopyRule> rules) {
    Stream<String> fields =
        Stream.concat(schema.declared().values().stream(), schema.dynamic().stream())
            .map(LiveField::name);
    return Stream.concat(fields, rules.stream().map(CopyRule::source))
        .filter(name -> copies(rules, name))
        .filter(name -> schema.field(name).filter(LiveField::isIgnored).isPresent())
        .findFirst();
  }

  private boolean isSearchable(String name) {
    return schema.field(name).filter(LiveField::isSearchable).isPresent();
  }

  private static boolean copies(List<CopyRule> rules, String source) {
    return rules.stream().anyMatch(rule -> rule.copies(source) && !rule.dest().equals(source));
  }
}
