package sanko.solr;

import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.TransformerFactory;
import sanko.solr.search.Transformers;

/** {@code fl=[record]}: each hit's metadata as links see it, under the same names in any schema. */
public final class RecordTransformerFactory extends TransformerFactory {
  @Override
  public DocTransformer create(String name, SolrParams options, SolrQueryRequest request) {
    return Transformers.record(name, options, request);
  }
}
