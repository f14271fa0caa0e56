package sanko.solr;

import sanko.solr.search.LinkQueryPlugin;

/** {@code {!references}QUERY}: documents that any hit of QUERY cites. */
public final class ReferencesQParserPlugin extends LinkQueryPlugin {
  public ReferencesQParserPlugin() {
    super(Direction.REFERENCES);
  }
}
