package sanko.solr;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.apache.solr.SolrTestCase;
import org.apache.solr.util.EmbeddedSolrServerTestRule;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.ClassRule;

/** Tests on an embedded Solr, whose core "library" has the shipped configset and starts empty. */
public abstract class CoreTestCase extends SolrTestCase {
  @ClassRule public static final EmbeddedSolrServerTestRule SOLR = new EmbeddedSolrServerTestRule();

  static Library library;

  @BeforeClass
  public static void startSolr() throws Exception {
    SOLR.startSolr(createTempDir());
    library = core("library", schema -> schema, config -> config);
  }

  @Before
  public void emptyTheLibrary() throws Exception {
    library.clear();
  }

  static Library core(String name, UnaryOperator<String> schema, UnaryOperator<String> config)
      throws Exception {
    Path conf = Library.configset(createTempDir(), schema, config);
    SOLR.newCollection(name).withConfigSet(conf.getParent().toString()).create();
    return new Library(SOLR.getSolrClient(name), name);
  }
}
