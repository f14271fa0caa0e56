package sanko.solr.update;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sanko.normalize.Facets;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.solr.store.StoredReference;

/** The values of the ref_ fields. */
final class OutputValues {
  /** Far below the 32,766 bytes at which Lucene rejects a whole document. */
  private static final int MAX_CHARACTERS = 1000;

  private OutputValues() {}

  static List<?> of(Output output, Reading reading, Facets facets) {
    return switch (output) {
      case COUNT -> List.of(reading.references().size());
      case STATUS -> List.of(reading.status());
      case MODEL -> List.of(reading.model());
      default -> {
        Set<Object> values = new LinkedHashSet<>();
        for (StoredReference stored : reading.references()) {
          collect(output, stored.reference(), facets, values);
        }
        yield List.copyOf(values);
      }
    };
  }

  private static void collect(Output output, Reference reference, Facets facets, Set<Object> all) {
    switch (output) {
      case AUTHOR -> {
        for (Name name : reference.creators()) {
          add(facets.author(name), all);
        }
      }
      case TITLE -> add(reference.title(), all);
      case JOURNAL -> add(facets.journal(reference), all);
      case VOLUME -> add(reference.volume(), all);
      case TYPE -> add(reference.type().id(), all);
      case DOI -> add(reference.doi().toLowerCase(Locale.ROOT), all);
      case YEAR -> {
        if (reference.year() != 0) {
          all.add(reference.year());
        }
      }
      default -> throw new IllegalArgumentException(output.name());
    }
  }

  private static void add(String value, Set<Object> all) {
    if (value.length() > MAX_CHARACTERS) {
      boolean splitsPair = Character.isLowSurrogate(value.charAt(MAX_CHARACTERS));
      all.add(value.substring(0, splitsPair ? MAX_CHARACTERS - 1 : MAX_CHARACTERS));
    } else if (!value.isEmpty()) {
      all.add(value);
    }
  }
}
