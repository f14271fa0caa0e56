package sanko.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.Role;

/** CSL-JSON items. Reading an item that was written here gives an equal reference. */
public final class CslJson {
  private static final JsonFactory JSON = new JsonFactory();
  private static final List<Field> FIELDS = List.of(Field.values());

  private CslJson() {}

  /** One item on one line. CSL requires the id. */
  public static String toJson(Reference reference, String id) {
    return toJson(reference, id, Map.of());
  }

  /** One item on one line, with more strings, numbers or booleans in "custom". */
  public static String toJson(Reference reference, String id, Map<String, ?> custom) {
    StringWriter text = new StringWriter(2 * reference.raw().length() + 256);
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(json, reference, id, custom);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Writes an array of items whose ids count from 1. */
  public static void writeArray(JsonGenerator json, List<Reference> references) throws IOException {
    json.writeStartArray();
    int count = 0;
    for (Reference reference : references) {
      write(json, reference, Integer.toString(++count), Map.of());
    }
    json.writeEndArray();
  }

  /** Writes one item, with more strings, numbers or booleans in "custom". */
  public static void write(
      JsonGenerator json, Reference reference, String id, Map<String, ?> custom)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("id", id);
    json.writeStringField("type", CslNames.of(reference.type()));
    for (Role role : Role.values()) {
      writeNames(json, CslNames.of(role), reference.names(role));
    }
    writeDate(json, reference.issued());
    writeFields(json, reference, false);
    if (!reference.has(Field.PUBLISHER)) {
      // Styles print a thesis's university from "publisher".
      writeText(json, "publisher", reference.get(Field.INSTITUTION));
    }
    json.writeObjectFieldStart("custom");
    json.writeStringField("raw", reference.raw());
    json.writeNumberField("confidence", reference.confidence());
    if (reference.problem() != null) {
      json.writeStringField("problem", reference.problem());
    }
    writeFields(json, reference, true);
    for (Map.Entry<String, ?> entry : custom.entrySet()) {
      json.writeObjectField(entry.getKey(), entry.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  /** Reads one item. Variables that Sanko has no field for are skipped. */
  public static Reference fromJson(String item) {
    try (JsonParser json = JSON.createParser(item)) {
      json.nextToken();
      return read(json);
    } catch (IOException e) {
      throw new SankoException("not a CSL-JSON item: " + firstLine(e), e);
    }
  }

  /** Reads the item at whose opening brace the parser stands, and stops at its closing brace. */
  public static Reference read(JsonParser json) throws IOException {
    return CslReader.item(json);
  }

  private static String firstLine(IOException fault) {
    return String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
  }

  private static void writeFields(JsonGenerator json, Reference reference, boolean custom)
      throws IOException {
    for (Field field : FIELDS) {
      if (reference.has(field) && CslNames.isCustom(field) == custom) {
        json.writeStringField(CslNames.of(field), reference.get(field));
      }
    }
  }

  private static void writeNames(JsonGenerator json, String key, List<Name> names)
      throws IOException {
    if (names.isEmpty()) {
      return;
    }
    json.writeArrayFieldStart(key);
    for (Name name : names) {
      json.writeStartObject();
      writeText(json, name.organisation() ? "literal" : "family", name.family());
      writeText(json, "given", name.given());
      writeText(json, "non-dropping-particle", name.particle());
      writeText(json, "suffix", name.suffix());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeDate(JsonGenerator json, Issued date) throws IOException {
    if (date.year() == 0) {
      return;
    }
    json.writeObjectFieldStart("issued");
    json.writeArrayFieldStart("date-parts");
    int known = date.month() == 0 ? 1 : date.day() == 0 ? 2 : 3;
    json.writeArray(new int[] {date.year(), date.month(), date.day()}, 0, known);
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeText(JsonGenerator json, String key, String value) throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(key, value);
    }
  }
}
