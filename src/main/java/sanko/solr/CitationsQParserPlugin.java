package sanko.solr;

import sanko.solr.search.LinkQueryPlugin;

/** {@code {!citations}QUERY}: documents that cite any hit of QUERY. */
public final class CitationsQParserPlugin extends LinkQueryPlugin {
  public CitationsQParserPlugin() {
    super(Direction.CITATIONS);
  }
}
