package sanko.solr.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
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
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import sanko.normalize.Identifiers;
import sanko.solr.index.AuthorTerms;
import sanko.solr.index.EntryTerms;
import sanko.solr.index.EntryType;
import sanko.solr.index.Kind;
import sanko.solr.index.WordHashes;
import sanko.solr.store.StoredReference;
import sanko.solr.update.Pipeline;
import sanko.text.Chars;

/** Conditions on one reference, such as author=Ohta year=2010, for {!cites} and [references]. */
public final class Conditions {
  static final List<String> NAMES = List.of("author", "title", "journal", "volume", "year", "doi");
  private static final int FIRST_YEAR = 1000;
  private static final int LAST_YEAR = 2200;
  private static final int MAX_CLAUSES = 500;
  private static final Pattern YEARS =
      Pattern.compile("\\[?\\s*(\\d{4}|\\*)?\\s*(?:[-~〜]|\\.\\.|to)\\s*(\\d{4}|\\*)?\\s*]?");

  private final SolrQueryRequest request;

  /** A reference must hold a term of each. */
  private final List<long[]> clauses = new ArrayList<>();

  private Conditions(SolrQueryRequest request) {
    this.request = request;
  }

  /** Documents with one reference that meets every condition. */
  public static Query cites(SolrParams local, SolrQueryRequest request) {
    LocalParams.check("{!cites}", local, Set.copyOf(NAMES));
    if (!local.get("v", "").isBlank()) {
      throw LocalParams.refusal(
          "{!cites} takes its conditions inside the braces, as in {!cites author=Ohta}, not \"%s\""
              .formatted(local.get("v")));
    }
    return read(local, request).query();
  }

  /** Skips parameters that are not conditions. */
  static Conditions read(SolrParams local, SolrQueryRequest request) {
    Conditions conditions = new Conditions(request);
    for (String name : NAMES) {
      for (String value : Objects.requireNonNullElse(local.getParams(name), new String[0])) {
        if (!value.isBlank()) {
          conditions.add(name, value.strip());
        }
      }
    }
    return conditions;
  }

  /** Whether the reference meets every condition. */
  boolean test(StoredReference reference) {
    Set<Long> terms = new HashSet<>();
    if (!clauses.isEmpty()) {
      EntryTerms.searchTerms(reference, terms::add);
    }
    return clauses.stream().allMatch(clause -> Arrays.stream(clause).anyMatch(terms::contains));
  }

  private void add(String condition, String value) {
    if (!condition.equals("year") && WordHashes.hash(value) == 0) {
      throw fault(condition, value, "has no letter or digit");
    }
    switch (condition) {
      case "author" -> clauses.add(AuthorTerms.search(value));
      case "title" -> addTitle(value);
      case "journal" -> add(Kind.JOURNAL.term(Pipeline.of(request.getCore()).journal(value)));
      case "volume" -> add(Kind.VOLUME.term(WordHashes.hash(value)));
      case "year" -> clauses.add(years(value).map(Kind.YEAR::term).toArray());
      default -> addDoi(value);
    }
  }

  private void addTitle(String title) {
    int before = clauses.size();
    WordHashes.forEach(title, word -> add(Kind.TITLE_WORD.term(word)));
    if (clauses.size() == before) {
      throw fault("title", title, "has only words that are too common to search for");
    }
  }

  private void addDoi(String value) {
    String doi = Identifiers.doi(value);
    if (doi.isEmpty()) {
      throw fault("doi", value, "is not a DOI such as 10.5555/12345");
    }
    add(Kind.DOI.term(WordHashes.hash(doi)));
  }

  private void add(long term) {
    clauses.add(new long[] {term});
  }

  private static LongStream years(String value) {
    StringBuilder folded = new StringBuilder();
    value.chars().forEach(c -> folded.append(Chars.fold((char) c)));
    Matcher range = YEARS.matcher(folded.toString().replaceFirst("^\\d{4}$", "$0-$0"));
    if (!range.matches()) {
      throw fault("year", value, "is not a year such as 2010 or a range such as 2005-2010");
    }
    int from = Math.max(year(range.group(1), FIRST_YEAR), FIRST_YEAR);
    int to = Math.min(year(range.group(2), LAST_YEAR), LAST_YEAR);
    if (from > to) {
      throw fault(
          "year", value, "must run forwards, between %s and %s".formatted(FIRST_YEAR, LAST_YEAR));
    }
    return LongStream.rangeClosed(from, to);
  }

  private static int year(String bound, int open) {
    return Objects.toString(bound, "*").equals("*") ? open : Integer.parseInt(bound);
  }

  private Query query() {
    if (clauses.isEmpty()) {
      throw LocalParams.refusal("{!cites} needs at least one of " + NAMES);
    }
    if (clauses.size() > MAX_CLAUSES) {
      throw LocalParams.refusal("{!cites} takes at most %s words and names".formatted(MAX_CLAUSES));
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

  private static SolrException fault(String condition, String value, String rule) {
    return LocalParams.refusal("%s=\"%s\" %s".formatted(condition, value, rule));
  }
}
