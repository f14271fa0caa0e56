package sanko.solr.search;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;

/** Checks the parameters of a query, transformer or view, and names the one that is wrong. */
final class LocalParams {
  /** Those that Solr itself reads, on any query or facet. */
  private static final Set<String> SOLR =
      Set.of("type", "v", "tag", "ex", "key", "cache", "cost", "terms", "sort", "start", "rows");

  private LocalParams() {}

  static void check(String owner, SolrParams given, Set<String> own) {
    for (Map.Entry<String, String[]> parameter : given) {
      String name = parameter.getKey();
      if (!own.contains(name) && !SOLR.contains(name)) {
        throw refusal(
            "%s has no parameter \"%s\"; it has %s"
                .formatted(owner, name, own.isEmpty() ? "none" : new TreeSet<>(own)));
      }
    }
    String[] types = given.getParams("type");
    if (types != null && types.length > 1) {
      throw refusal(
          "%s: \"%s\" belongs to no parameter; put quotes around a value with spaces"
              .formatted(owner, types[1]));
    }
  }

  static boolean flag(SolrParams given, String name, boolean otherwise) {
    try {
      return given.getBool(name, otherwise);
    } catch (SolrException e) {
      throw refusal("%s must be true or false, not \"%s\"".formatted(name, given.get(name)));
    }
  }

  static int number(SolrParams given, String name, int otherwise, int max) {
    String value = given.get(name, Integer.toString(otherwise));
    if (!value.matches("\\d{1,9}")
        || Integer.parseInt(value) < 1
        || Integer.parseInt(value) > max) {
      throw refusal("%s must be a number from 1 to %s, not \"%s\"".formatted(name, max, value));
    }
    return Integer.parseInt(value);
  }

  /** Runs a query, and puts where it came from before any refusal of it. */
  static <T> T naming(String origin, Supplier<T> query) {
    try {
      return query.get();
    } catch (SolrException e) {
      throw e.code() == SolrException.ErrorCode.BAD_REQUEST.code
          ? refusal(origin + e.getMessage())
          : e;
    }
  }

  static SolrException refusal(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }
}
