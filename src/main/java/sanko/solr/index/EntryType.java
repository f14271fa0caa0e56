package sanko.solr.index;

import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;

/** Marks the type of the field that holds entries, by which every component finds that field. */
public interface EntryType {

  /** The name of the schema's one field of this type. */
  static String fieldIn(IndexSchema schema) {
    List<String> names =
        schema.getFields().values().stream()
            .filter(field -> field.getType() instanceof EntryType)
            .map(SchemaField::getName)
            .toList();
    if (names.size() != 1) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "Sanko needs one field, such as ref_data, whose type has the class"
              + " sanko.solr.ReferenceField; the schema has "
              + (names.isEmpty() ? "none" : names));
    }
    return names.get(0);
  }
}
