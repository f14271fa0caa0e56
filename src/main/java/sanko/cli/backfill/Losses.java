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
 * back, drops those of every {@code copyField} target, and copies again. {@link DirectValues} saves
 * what a stored target would lose.
 */
final class Losses {
  private static final Set<String> REBUILT_BY_SOLR =
      Set.of("_version_", "_root_", "_nest_path_", "_nest_parent_");

  /** The query finds the documents that would lose the field. */
  record Loss(String field, String reason, String query) {}

  private final LiveSchema schema;
  private final Collection<String> used;
  private final Collection<String> sent;

  /** {@code sentFields} are those that the application is known to send. */
  Losses(LiveSchema schema, Collection<String> usedFields, Collection<String> sentFields) {
    this.schema = schema;
    this.used = usedFields;
    this.sent = sentFields;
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
    if (field.isIgnored() || field.is("stored") || (rules.isEmpty() && field.isRetrievable())) {
      return Optional.empty();
    }
    String holders = exists(name);
    if (rules.isEmpty() || sent.contains(name)) {
      return Optional.of(new Loss(name, "which is not stored", holders));
    }
    Optional<String> discarded = discardedSource(rules);
    if (discarded.isPresent()) {
      return Optional.of(
          unless(name, "sends nothing in " + discarded.get() + ", which is copied there", holders));
    }
    if (field.is("multiValued") && !takesEverything(rules)) {
      // The index does not show whether some of the values were sent rather than copied.
      return Optional.of(unless(name, "leaves it to copyField", holders));
    }
    List<String> sources = used.stream().filter(other -> copies(rules, other)).toList();
    if (!sources.stream().allMatch(this::isSearchable)) {
      return Optional.empty();
    }
    String withoutSource = sources.stream().map(each -> " -" + exists(each)).collect(joining());
    return Optional.of(
        new Loss(
            name, "a copyField target that was filled directly", "+" + holders + withoutSource));
  }

  private static Loss unless(String field, String condition, String query) {
    String reason = "unless your application %s; if so, --accept-loss %s loses nothing";
    return new Loss(field, reason.formatted(condition, field), query);
  }

  /** An application has no reason to write into a field that gets all it sends anyway. */
  private boolean takesEverything(List<CopyRule> rules) {
    return rules.stream()
        .anyMatch(rule -> rule.source().contains("*") && rule.copies(schema.key()));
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
