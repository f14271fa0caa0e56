package sanko.solr.shard;

import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.WrappedQuery;
import org.jspecify.annotations.Nullable;

/** Takes link queries out of a filter, since they cannot apply to their own ends. */
public final class LinkClauses {
  /** What a link query parses to while the {@link Scope} is read. */
  public static final Query PLACEHOLDER = new MatchNoDocsQuery("a link query");

  private LinkClauses() {}

  /** Null where nothing is left. A link query in any other wrapper stays, and matches nothing. */
  @SuppressWarnings("ReferenceEquality")
  static @Nullable Query remove(Query query) {
    if (query == PLACEHOLDER) {
      return null;
    }
    Query inner = unwrap(query);
    if (inner != query) {
      Query rest = remove(inner);
      return rest == inner ? query : rest;
    }
    if (!(query instanceof BooleanQuery clauses)) {
      return query;
    }
    BooleanQuery.Builder rest =
        new BooleanQuery.Builder()
            .setMinimumNumberShouldMatch(clauses.getMinimumNumberShouldMatch());
    boolean changed = false;
    for (BooleanClause clause : clauses) {
      Query whole = queryOf(clause);
      Query kept = remove(whole);
      changed |= kept != whole;
      if (kept != null) {
        rest.add(
            kept,
            clause.isProhibited()
                ? Occur.MUST_NOT
                : clause.isRequired() ? Occur.FILTER : Occur.SHOULD);
      }
    }
    BooleanQuery left = rest.build();
    return !changed ? query : left.clauses().isEmpty() ? null : QueryUtils.makeQueryable(left);
  }

  /** The accessor is getQuery in Lucene 9 and query in Lucene 10. */
  private static Query queryOf(BooleanClause clause) {
    String accessor = BooleanClause.class.isRecord() ? "query" : "getQuery";
    try {
      return (Query) BooleanClause.class.getMethod(accessor).invoke(clause);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static Query unwrap(Query query) {
    if (query instanceof WrappedQuery wrapper) {
      return wrapper.getWrappedQuery();
    } else if (query instanceof BoostQuery wrapper) {
      return wrapper.getQuery();
    } else if (query instanceof ConstantScoreQuery wrapper) {
      return wrapper.getQuery();
    }
    return query;
  }
}
