package sanko.solr;

import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.TransformerFactory;
import sanko.solr.search.Transformers;

/** {@code fl=[citations]}: the number of works that cite each hit, as of the last commit. */
public final class CitationsTransformerFactory extends TransformerFactory {
  @Override
  public DocTransformer create(String name, SolrParams options, SolrQueryRequest request) {
    return Transformers.citations(name, options, request);
  }
}
