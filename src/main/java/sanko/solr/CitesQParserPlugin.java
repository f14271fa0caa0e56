package sanko.solr;

import org.apache.lucene.search.Query;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import sanko.solr.search.Conditions;

/** {@code {!cites author=Ohta year=2010}}: documents with one reference that has all of these. */
public final class CitesQParserPlugin extends QParserPlugin {
  @Override
  public QParser createParser(
      String text, SolrParams local, SolrParams params, SolrQueryRequest request) {
    return new QParser(text, local, params, request) {
      @Override
      public Query parse() {
        return Conditions.cites(
            localParams == null ? new ModifiableSolrParams() : localParams, req);
      }
    };
  }
}
