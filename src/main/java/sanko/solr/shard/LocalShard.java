package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.Bits;
import org.apache.solr.common.SolrException;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;
import sanko.solr.index.EntryType;
import sanko.solr.store.Entry;
import sanko.solr.store.Header;

/** Answers questions from the searcher of one request. */
final class LocalShard {
  private static final int ALL = Integer.MAX_VALUE;

  private final SolrQueryRequest request;
  private final SolrIndexSearcher searcher;
  private final String field;
  private final DocSet scope;
  private final Bits visible;
  private final EntryReader entries;
  private final Map<String, DocSet> narrowed = new HashMap<>();

  LocalShard(SolrQueryRequest request) throws IOException {
    this.request = request;
    searcher = request.getSearcher();
    field = EntryType.fieldIn(request.getSchema());
    scope = Scope.of(request);
    visible = scope.getBits();
    entries = new EntryReader(searcher, field);
  }

  boolean isVisible(int document) {
    return visible.get(document);
  }

  Answer ask(Question question) throws IOException {
    int limit = question.limit();
    DocSet documents = documents(question.query());
    return switch (question.topic()) {
      case HITS -> hits(documents, limit);
      case PAGE ->
          Answer.of(new IdOrder(searcher, entries).page(documents, question.after(), limit));
      case HOLDERS ->
          holders(read(question, documents, limit == ALL ? ALL : limit + 1, false), question);
      case LISTS -> lists(read(question, documents, ALL, false));
      case MENTIONS -> Answer.of(Mentions.in(read(question, documents, limit, true), entries));
      case SHARERS -> Answer.of(Sharers.top(read(question, documents, ALL, true), entries, limit));
      case COMMONEST -> new CommonPrints(searcher, field, entries).top(documents, limit);
      case COUNTS ->
          new Answer(
              List.of(), counts(read(question, documents, ALL, false), question.terms(), 0), 0);
    };
  }

  /** The visible hits of a query. */
  private DocSet documents(String query) throws IOException {
    if (query.isEmpty()) {
      return scope;
    }
    DocSet hits = narrowed.get(query);
    if (hits == null) {
      hits = searcher.getDocSet(List.of(parse(query))).intersection(scope);
      narrowed.put(query, hits);
    }
    return hits;
  }

  private Query parse(String query) {
    try {
      Query parsed = QParser.getParser(query, request).getQuery();
      return parsed == null ? new MatchNoDocsQuery() : parsed;
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  private Postings read(Question question, DocSet documents, int limit, boolean positions)
      throws IOException {
    Bits bits = question.query().isEmpty() ? visible : documents.getBits();
    return Postings.read(searcher, field, bits, question.terms(), limit, positions);
  }

  private Answer hits(DocSet documents, int limit) throws IOException {
    List<Hit> hits = new ArrayList<>();
    if (documents.size() <= limit) {
      for (DocIterator each = documents.iterator(); each.hasNext(); ) {
        add(entries.header(each.nextDoc()), List.of(), hits);
      }
    }
    return new Answer(hits, Map.of(), documents.size());
  }

  private Answer holders(Postings postings, Question question) throws IOException {
    List<Hit> hits = new ArrayList<>();
    postings.forEach(
        question.limit(),
        (document, position, terms) -> add(entries.header(document), List.of(terms), hits));
    return new Answer(hits, counts(postings, question.terms(), question.limit()), 0);
  }

  private Answer lists(Postings postings) throws IOException {
    List<Hit> hits = new ArrayList<>();
    postings.forEach(
        ALL,
        (document, position, terms) -> {
          Entry entry = entries.entry(document);
          if (entry != null) {
            hits.add(new Hit(entry.header(), entry.references(), List.of()));
          }
        });
    return Answer.of(hits);
  }

  private static Map<Long, Integer> counts(Postings postings, TermSet terms, int above) {
    Map<Long, Integer> counts = new HashMap<>();
    for (int i = 0; i < terms.size(); i++) {
      if (postings.count(i) > above) {
        counts.put(terms.get(i), postings.count(i));
      }
    }
    return counts;
  }

  private static void add(@Nullable Header header, List<long[]> terms, List<Hit> hits) {
    if (header != null && !header.id().isEmpty()) {
      hits.add(new Hit(header, List.of(), terms));
    }
  }
}
