package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.CollapsingQParserPlugin;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * The documents that a request may see at either end of a link: those that pass every fq, but for
 * filters tagged "results" and for link queries themselves.
 */
public final class Scope {
  private static final String RESULTS_TAG = "results";

  private Scope() {}

  /** Whether this is the request under which the scope's filters are parsed. */
  public static boolean isBeingRead(SolrQueryRequest request) {
    return request.getContext().containsKey(Scope.class);
  }

  static DocSet of(SolrQueryRequest request) throws IOException {
    SolrQueryRequest side = new SideRequest(request, request.getParams());
    side.getContext().put(Scope.class, true);
    List<Query> filters = new ArrayList<>();
    for (String text : texts(request)) {
      Query filter = text.isBlank() ? null : parse(text, side);
      if (filter != null) {
        filters.add(filter);
      }
    }
    return filters.isEmpty()
        ? request.getSearcher().getLiveDocSet()
        : request.getSearcher().getDocSet(filters);
  }

  /** The request's own filters and, whatever its handler, those that /select forces on all. */
  private static Set<String> texts(SolrQueryRequest request) {
    SolrParams unfiltered = new ModifiableSolrParams(request.getParams()).set(CommonParams.FQ, "");
    return Stream.of(request.getParams(), SelectHandler.configure(request, unfiltered))
        .map(params -> params.getParams(CommonParams.FQ))
        .filter(Objects::nonNull)
        .flatMap(Arrays::stream)
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  private static @Nullable Query parse(String text, SolrQueryRequest request) {
    try {
      QParser parser = QParser.getParser(text, request);
      SolrParams local = parser.getLocalParams();
      if (local != null
          && (StrUtils.splitSmart(local.get(CommonParams.TAG, ""), ',').contains(RESULTS_TAG)
              || CollapsingQParserPlugin.NAME.equals(local.get("type")))) {
        return null;
      }
      parser.setIsFilter(true);
      Query query = parser.getQuery();
      return query == null ? null : LinkClauses.remove(query);
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, "fq: " + e.getMessage(), e);
    }
  }
}
