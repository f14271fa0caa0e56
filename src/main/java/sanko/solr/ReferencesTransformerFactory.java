package sanko.solr;

import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.TransformerFactory;
import sanko.solr.search.Transformers;

/** {@code fl=[references]}: each hit's references as CSL-JSON, with their targets. */
public final class ReferencesTransformerFactory extends TransformerFactory {
  @Override
  public DocTransformer create(String name, SolrParams options, SolrQueryRequest request) {
    return Transformers.references(name, options, request);
  }
}
