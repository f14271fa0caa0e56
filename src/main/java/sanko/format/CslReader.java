package sanko.format;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.ReferenceType;
import sanko.normalize.Role;

/** Reads a CSL-JSON item, Sanko's own or a reference manager's. */
final class CslReader {
  private static final Map<String, Field> FIELDS = byName(Field.values(), CslNames::of);
  private static final Map<String, Role> ROLES = byName(Role.values(), CslNames::of);
  private static final Map<String, ReferenceType> TYPES =
      byName(ReferenceType.values(), CslNames::of);

  private CslReader() {}

  static Reference item(JsonParser json) throws IOException {
    Reference.Builder reference = Reference.builder("");
    variables(json, reference);
    if (reference.get(Field.PUBLISHER).equals(reference.get(Field.INSTITUTION))) {
      reference.set(Field.PUBLISHER, "");
    }
    return reference.build();
  }

  private static void variables(JsonParser json, Reference.Builder reference) throws IOException {
    expect(json, JsonToken.START_OBJECT);
    for (String key; (key = json.nextFieldName()) != null; ) {
      if (json.nextToken() == JsonToken.VALUE_NULL) {
        continue;
      }
      switch (key) {
        case "type" -> reference.type(TYPES.getOrDefault(text(json), ReferenceType.OTHER));
        case "issued" -> reference.issued(date(json));
        case "custom" -> variables(json, reference);
        case "raw" -> reference.raw(text(json));
        case "confidence" -> reference.confidence(json.getValueAsDouble());
        case "problem" -> reference.problem(text(json));
        default -> {
          Field field = FIELDS.get(key);
          Role role = ROLES.get(key);
          if (field != null) {
            reference.set(field, text(json));
          } else if (role != null) {
            reference.names(role, names(json));
          }
        }
      }
      json.skipChildren();
    }
  }

  private static List<Name> names(JsonParser json) throws IOException {
    expect(json, JsonToken.START_ARRAY);
    List<Name> names = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      names.add(name(json));
    }
    return names;
  }

  private static Name name(JsonParser json) throws IOException {
    expect(json, JsonToken.START_OBJECT);
    String family = "";
    String given = "";
    String particle = "";
    String suffix = "";
    String literal = "";
    for (String key; (key = json.nextFieldName()) != null; ) {
      json.nextToken();
      String value = text(json);
      switch (key) {
        case "family" -> family = value;
        case "given" -> given = value;
        case "literal" -> literal = value;
        case "suffix" -> suffix = value;
        case "dropping-particle" -> particle = (value + ' ' + particle).strip();
        case "non-dropping-particle" -> particle = (particle + ' ' + value).strip();
        default -> {}
      }
    }
    return literal.isEmpty()
        ? new Name(family, given, particle, suffix, false)
        : Name.ofOrganisation(literal);
  }

  /** The first date of "date-parts"; a second one ends a range. */
  private static Issued date(JsonParser json) throws IOException {
    expect(json, JsonToken.START_OBJECT);
    int[] parts = new int[3];
    for (String key; (key = json.nextFieldName()) != null; ) {
      if (json.nextToken() != JsonToken.START_ARRAY || !key.equals("date-parts")) {
        json.skipChildren();
        continue;
      }
      for (boolean first = true; json.nextToken() != JsonToken.END_ARRAY; first = false) {
        expect(json, JsonToken.START_ARRAY);
        for (int i = 0; json.nextToken() != JsonToken.END_ARRAY; i++) {
          if (first && i < parts.length) {
            parts[i] = json.getValueAsInt();
          }
          json.skipChildren();
        }
      }
    }
    return new Issued(parts[0], parts[1], parts[2]);
  }

  /** A string or number as text; anything else is skipped. */
  private static String text(JsonParser json) throws IOException {
    String value = json.getValueAsString("");
    json.skipChildren();
    return value;
  }

  private static void expect(JsonParser json, JsonToken token) throws IOException {
    if (json.currentToken() != token) {
      throw new JsonParseException(json, "expected " + token.asString());
    }
  }

  private static <T> Map<String, T> byName(T[] values, Function<T, String> name) {
    Map<String, T> map = new HashMap<>();
    for (T value : values) {
      map.put(name.apply(value), value);
    }
    return map;
  }
}
