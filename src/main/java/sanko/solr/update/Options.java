package sanko.solr.update;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.EntryType;

/** The processor's options. {@link #check} reports all that is wrong with them at once. */
public final class Options {
  private final Map<Input, List<String>> inputs = new EnumMap<>(Input.class);
  private final Map<Output, String> outputs = new EnumMap<>(Output.class);
  private final List<Input> named = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<String> known = new ArrayList<>();

  final @Nullable String model;
  final @Nullable String finderModel;
  final @Nullable String journalSynonyms;

  public Options(NamedList<?> args) {
    for (Input input : Input.values()) {
      List<String> fields = list(args, input.option());
      if (fields != null) {
        named.add(input);
      }
      inputs.put(input, fields == null ? input.defaultFields() : fields);
    }
    if (named.contains(Input.REFERENCES) && !named.contains(Input.TEXT)) {
      inputs.put(Input.TEXT, List.of());
    }
    for (Output output : Output.values()) {
      String field = single(args, output.option(), output.defaultField());
      if (field != null) {
        outputs.put(output, field);
      }
    }
    model = single(args, "model", null);
    finderModel = single(args, "finderModel", null);
    journalSynonyms = single(args, "journalSynonyms", null);
    for (Map.Entry<String, ?> arg : args) {
      if (!known.contains(arg.getKey())) {
        faults.add("unknown option \"%s\" (the options are %s)".formatted(arg.getKey(), known));
      }
    }
  }

  /** The names of an input's fields, in which one * stands for any text. */
  public List<String> fields(Input input) {
    return inputs.getOrDefault(input, List.of());
  }

  /** The outputs that are switched on, with their fields. */
  public Map<Output, String> outputs() {
    return outputs;
  }

  /** Those of a document's fields that an input names, in the option's order. */
  public List<String> present(Input input, Collection<String> documentFields) {
    List<String> present = new ArrayList<>();
    for (String name : fields(input)) {
      int star = name.indexOf('*');
      if (star >= 0) {
        documentFields.stream()
            .filter(field -> field.startsWith(name.substring(0, star)))
            .filter(field -> field.endsWith(name.substring(star + 1)))
            .filter(field -> !outputs.containsValue(field) && !present.contains(field))
            .sorted()
            .forEach(present::add);
      } else if (documentFields.contains(name) && !present.contains(name)) {
        present.add(name);
      }
    }
    return present;
  }

  /** Whether an atomic update finds every output again in the index. */
  boolean outputsAreRetrievable(IndexSchema schema) {
    return outputs.values().stream()
        .map(schema::getField)
        .allMatch(
            field -> field.stored() || (field.hasDocValues() && field.useDocValuesAsStored()));
  }

  /** What is wrong whatever the schema. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  public void check(IndexSchema schema) {
    List<String> all = new ArrayList<>(faults);
    try {
      EntryType.fieldIn(schema);
    } catch (SolrException e) {
      all.add(e.getMessage());
    }
    if (schema.getUniqueKeyField() == null) {
      all.add("the schema needs a uniqueKey");
    }
    inputs.forEach((input, fields) -> checkInput(schema, input, fields, all));
    outputs.forEach((output, field) -> checkOutput(schema, output, field, all));
    if (!all.isEmpty()) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "sanko.solr.ReferenceProcessorFactory: " + String.join("; ", all));
    }
  }

  private void checkInput(IndexSchema schema, Input input, List<String> fields, List<String> all) {
    for (String name : fields) {
      boolean needed = named.contains(input) || input == Input.TEXT;
      if (needed && !name.contains("*") && schema.getFieldOrNull(name) == null) {
        all.add("%s is \"%s\", which is not in the schema".formatted(input.option(), name));
      } else if (outputs.containsValue(name)) {
        all.add("%s is \"%s\", which Sanko would overwrite".formatted(input.option(), name));
      }
    }
  }

  private void checkOutput(IndexSchema schema, Output output, String name, List<String> all) {
    SchemaField field = schema.getFieldOrNull(name);
    String fault = null;
    if (field == null) {
      fault = "is not in the schema";
    } else if (!field.indexed() && !field.stored() && !field.hasDocValues()) {
      fault = "the schema ignores";
    } else if (output.multiValued() && !field.multiValued()) {
      fault = "must be multiValued";
    } else if (field.getType().getNumberType() != null
        && output != Output.YEAR
        && output != Output.COUNT) {
      fault = "must hold text, not numbers";
    } else if (outputs.values().stream().filter(name::equals).count() > 1) {
      fault = "another output has too";
    }
    if (fault != null) {
      all.add("%s is \"%s\", which %s".formatted(output.option(), name, fault));
    }
  }

  /** Null where the option is not given. Values may be repeated, in an array or between commas. */
  private @Nullable List<String> list(NamedList<?> args, String option) {
    known.add(option);
    List<?> given = args.getAll(option);
    if (given.isEmpty()) {
      return null;
    }
    return given.stream()
        .flatMap(value -> value instanceof Collection<?> many ? many.stream() : Stream.of(value))
        .flatMap(value -> Arrays.stream(value.toString().split(",")))
        .map(String::strip)
        .filter(value -> !value.isEmpty())
        .toList();
  }

  /** Null where the option is empty. */
  private @Nullable String single(NamedList<?> args, String option, @Nullable String otherwise) {
    List<String> values = list(args, option);
    if (values == null) {
      return otherwise;
    }
    if (values.size() > 1) {
      faults.add("%s takes one value, not %s".formatted(option, values));
    }
    return values.isEmpty() ? null : values.get(0);
  }
}
