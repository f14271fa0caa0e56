package sanko.solr.shard;

/**
 * One look-up in the index. Every kind sees only the documents that the request's filters allow.
 *
 * @param query a Solr query that narrows the documents further, or ""
 * @param after the id after which a page starts, or ""
 */
public record Question(Question.Topic topic, TermSet terms, String query, String after, int limit) {

  /** What is asked. */
  public enum Topic {
    /** The query's hits, unless there are more than the limit. The total is their number. */
    HITS,
    /** The first works among the query's hits, in the order of their ids. */
    PAGE,
    /** The documents that hold each term. A term that more than the limit hold is only counted. */
    HOLDERS,
    /** The documents that hold any term, with all their references. */
    LISTS,
    /** The references that hold any term; from no more documents for each term than the limit. */
    MENTIONS,
    /** The documents with the most references that hold a term, each with their terms. */
    SHARERS,
    /** The commonest fingerprints of references. The total is a count that no other exceeds. */
    COMMONEST,
    /** How many documents hold each term. */
    COUNTS
  }

  public static Question about(Topic topic, TermSet terms, int limit) {
    return new Question(topic, terms, "", "", limit);
  }

  public static Question about(Topic topic, String query, int limit) {
    return new Question(topic, TermSet.NONE, query, "", limit);
  }
}
