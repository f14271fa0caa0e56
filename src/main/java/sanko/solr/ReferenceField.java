package sanko.solr;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.search.SortField;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.response.TextResponseWriter;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.uninverting.UninvertingReader;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.EntryTerms;
import sanko.solr.index.EntryType;
import sanko.solr.store.Entry;

/**
 * The type of the field that keeps a document's parsed references.
 *
 * <pre>{@code
 * <fieldType name="sanko_references" class="sanko.solr.ReferenceField"/>
 * <field name="ref_data" type="sanko_references"/>
 * }</pre>
 *
 * <p>The terms for searching and linking are derived from the value here, whenever Solr indexes it:
 * on each replica, from the update log, and after an atomic update. The value is stored, since an
 * atomic update keeps only what {@code fl=*} returns, and is in docValues, which links read many
 * times faster. Solr is not told of the docValues, or it would return their bytes: responses show
 * only the number of references.
 */
public final class ReferenceField extends FieldType implements EntryType {
  private static final org.apache.lucene.document.FieldType TERMS = termsType();

  @Override
  protected void init(IndexSchema schema, Map<String, String> args) {
    properties = properties & ~OMIT_TF_POSITIONS & ~UNINVERTIBLE;
  }

  @Override
  public void checkSchemaField(SchemaField field) {
    if (!field.indexed() || !field.stored() || field.multiValued()) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "the field %s must be indexed and stored, and not be multiValued"
              .formatted(field.getName()));
    }
  }

  @Override
  public List<IndexableField> createFields(SchemaField field, Object value) {
    Entry entry = Entry.ofValue(value);
    BytesRef bytes = new BytesRef((byte[]) value);
    return List.of(
        new StoredField(field.getName(), bytes),
        new BinaryDocValuesField(field.getName(), bytes),
        new Field(field.getName(), new EntryTerms(entry), TERMS));
  }

  @Override
  public byte[] toObject(IndexableField field) {
    return BytesRef.deepCopyOf(field.binaryValue()).bytes;
  }

  @Override
  public String toExternal(IndexableField field) {
    return new Entry(field.binaryValue()).size() + " references";
  }

  @Override
  public void write(TextResponseWriter writer, String name, IndexableField field)
      throws IOException {
    writer.writeStr(name, toExternal(field), false);
  }

  @Override
  public SortField getSortField(SchemaField field, boolean top) {
    throw new SolrException(
        SolrException.ErrorCode.BAD_REQUEST, "cannot sort on " + field.getName());
  }

  @Override
  public UninvertingReader.@Nullable Type getUninversionType(SchemaField field) {
    return null;
  }

  private static org.apache.lucene.document.FieldType termsType() {
    var type = new org.apache.lucene.document.FieldType(TextField.TYPE_NOT_STORED);
    type.setOmitNorms(true);
    type.freeze();
    return type;
  }
}
