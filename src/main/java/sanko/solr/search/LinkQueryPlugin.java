package sanko.solr.search;

import java.util.Locale;
import java.util.Set;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.SyntaxError;
import sanko.solr.shard.LinkClauses;
import sanko.solr.shard.Scope;

/** A query parser that follows links from the hits of an inner query. */
public abstract class LinkQueryPlugin extends QParserPlugin {
  private static final String MAX_HITS = "maxHits";
  private static final int DEFAULT_MAX_HITS = 10_000;

  /** Which way links are followed. */
  protected enum Direction {
    CITATIONS,
    REFERENCES;

    String syntax() {
      return "{!" + name().toLowerCase(Locale.ROOT) + "}";
    }
  }

  private final Direction direction;
  private int maxHits = DEFAULT_MAX_HITS;

  protected LinkQueryPlugin(Direction direction) {
    this.direction = direction;
  }

  @Override
  public void init(NamedList<?> args) {
    SolrParams options = args.toSolrParams();
    LocalParams.check(direction.syntax(), options, Set.of(MAX_HITS));
    maxHits = LocalParams.number(options, MAX_HITS, DEFAULT_MAX_HITS, 100_000_000);
  }

  @Override
  public QParser createParser(
      String inner, SolrParams local, SolrParams params, SolrQueryRequest request) {
    SolrParams options = local == null ? new ModifiableSolrParams() : local;
    return new QParser(inner, local, params, request) {
      @Override
      public Query parse() throws SyntaxError {
        if (Scope.isBeingRead(req)) {
          return LinkClauses.PLACEHOLDER;
        }
        LocalParams.check(direction.syntax(), options, Set.of("self"));
        if (inner == null || inner.isBlank()) {
          throw new SyntaxError(
              "%s needs a query after it or in v, as in %<sid:a1".formatted(direction.syntax()));
        }
        boolean self = LocalParams.flag(options, "self", true);
        return new LinkQuery(direction, inner, self, maxHits).solve(req);
      }
    };
  }
}
