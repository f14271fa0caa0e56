package sanko.solr.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MultiPhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SyntaxError;
import sanko.normalize.Identifiers;
import sanko.solr.index.AuthorTerms;
import sanko.solr.index.EntryType;
import sanko.solr.index.Kind;
import sanko.solr.index.Words;
import sanko.solr.update.Pipeline;

/** Builds {!cites}: documents with one reference that meets every condition. */
public final class CitesQuery {
  private static final List<String> CONDITIONS =
      List.of("author", "title", "journal", "volume", "year", "doi");
  private static final int FIRST_YEAR = 1000;
  private static final int LAST_YEAR = 2200;
  private static final int MAX_CLAUSES = 500;
  private static final Pattern YEARS =
      Pattern.compile("\\[?\\s*(\\d{4}|\\*)?\\s*(?:-|–|\\.\\.|(?i:TO))\\s*(\\d{4}|\\*)?\\s*]?");

  private final SolrQueryRequest request;

  /** A reference must hold a term of each. */
  private final List<long[]> clauses = new ArrayList<>();

  private CitesQuery(SolrQueryRequest request) {
    this.request = request;
  }

  public static Query parse(SolrParams local, SolrQueryRequest request) throws SyntaxError {
    LocalParams.check("{!cites}", local, Set.copyOf(CONDITIONS));
    if (!local.get("v", "").isBlank()) {
      throw new SyntaxError(
          "{!cites} takes its conditions inside the braces, as in {!cites author=Ohta}, not \"%s\""
              .formatted(local.get("v")));
    }
    CitesQuery query = new CitesQuery(request);
    for (Map.Entry<String, String[]> condition : local) {
      for (String value : condition.getValue()) {
        if (CONDITIONS.contains(condition.getKey()) && value != null && !value.isBlank()) {
          query.add(condition.getKey(), value.strip());
        }
      }
    }
    return query.build();
  }

  private void add(String condition, String value) throws SyntaxError {
    if (!condition.equals("year") && Words.hash(value) == 0) {
      throw fault(condition, value, "has no letter or digit");
    }
    switch (condition) {
      case "author" -> clauses.add(AuthorTerms.search(value));
      case "title" -> addTitle(value);
      case "journal" -> add(Kind.JOURNAL.term(Pipeline.of(request.getCore()).journal(value)));
      case "volume" -> add(Kind.VOLUME.term(Words.hash(value)));
      case "year" -> clauses.add(years(value).map(Kind.YEAR::term).toArray());
      default -> addDoi(value);
    }
  }

  private void addTitle(String title) throws SyntaxError {
    int before = clauses.size();
    Words.forEach(title, word -> add(Kind.TITLE_WORD.term(word)));
    if (clauses.size() == before) {
      throw fault("title", title, "has only words that are too common to search for");
    }
  }

  private void addDoi(String value) throws SyntaxError {
    String doi = Identifiers.doi(value);
    if (doi.isEmpty()) {
      throw fault("doi", value, "is not a DOI such as 10.5555/12345");
    }
    add(Kind.DOI.term(Words.hash(doi)));
  }

  private void add(long term) {
    clauses.add(new long[] {term});
  }

  private static LongStream years(String value) throws SyntaxError {
    Matcher range = YEARS.matcher(value.matches("\\d{4}") ? value + "-" + value : value);
    if (!range.matches()) {
      throw fault("year", value, "is not a year such as 2010 or a range such as 2005-2010");
    }
    int from = Math.max(year(range.group(1), FIRST_YEAR), FIRST_YEAR);
    int to = Math.min(year(range.group(2), LAST_YEAR), LAST_YEAR);
    if (from > to) {
      throw fault(
          "year", value, "must run forwards, between %d and %d".formatted(FIRST_YEAR, LAST_YEAR));
    }
    return LongStream.rangeClosed(from, to);
  }

  private static int year(String bound, int open) {
    return Objects.toString(bound, "*").equals("*") ? open : Integer.parseInt(bound);
  }

  private Query build() throws SyntaxError {
    if (clauses.isEmpty()) {
      throw new SyntaxError("{!cites} needs at least one of " + CONDITIONS);
    }
    if (clauses.size() > MAX_CLAUSES) {
      throw new SyntaxError("{!cites} takes at most %d words and names".formatted(MAX_CLAUSES));
    }
    String field = EntryType.fieldIn(request.getSchema());
    if (clauses.size() == 1) {
      return new TermInSetQuery(
          field, Arrays.stream(clauses.get(0)).mapToObj(Kind::bytes).toList());
    }
    MultiPhraseQuery.Builder together = new MultiPhraseQuery.Builder();
    for (long[] clause : clauses) {
      together.add(
          Arrays.stream(clause)
              .mapToObj(term -> new Term(field, Kind.bytes(term)))
              .toArray(Term[]::new),
          0);
    }
    return new ConstantScoreQuery(together.build());
  }

  private static SyntaxError fault(String condition, String value, String rule) {
    return new SyntaxError("{!cites}: %s=\"%s\" %s".formatted(condition, value, rule));
  }
}
