package sanko.solr.update;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.CloseHook;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
import sanko.Sanko;
import sanko.SankoException;
import sanko.find.ReferenceFinder;
import sanko.link.Keys;
import sanko.normalize.Facets;
import sanko.normalize.Normalizer;
import sanko.normalize.Reference;
import sanko.parse.Parse;
import sanko.parse.Segment;
import sanko.solr.index.WordHashes;
import sanko.solr.store.StoredReference;

/**
 * The options, models and synonyms of a core, with which queries read text as its documents were
 * read.
 *
 * @param id the value of ref_model: the ids of the parser and of any finder of the operator's own,
 *     and the version of the keys that links are found by
 */
public record Pipeline(
    Options options, Sanko sanko, ReferenceFinder finder, Facets facets, String id) {
  private static final Map<SolrCore, Pipeline> BY_CORE = new ConcurrentHashMap<>();

  /** Loads what the options name, and makes it the core's own. */
  public static Pipeline load(Options options, SolrCore core) {
    try {
      Pipeline pipeline = read(options, core.getResourceLoader());
      BY_CORE.putIfAbsent(core, pipeline);
      core.addCloseHook(
          new CloseHook() {
            @Override
            public void postClose(SolrCore closed) {
              BY_CORE.remove(closed);
            }
          });
      return pipeline;
    } catch (IOException | SankoException e) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "sanko.solr.ReferenceProcessorFactory: " + e.getMessage(),
          e);
    }
  }

  private static Pipeline read(Options options, SolrResourceLoader loader) throws IOException {
    Sanko sanko =
        options.model == null
            ? Sanko.load()
            : Models.load(loader, options.model, Sanko.class, Sanko::load);
    ReferenceFinder finder =
        options.finderModel == null
            ? sanko.finder()
            : Models.load(loader, options.finderModel, ReferenceFinder.class, ReferenceFinder::load)
                .with(sanko.parser());
    String synonyms = options.journalSynonyms;
    return new Pipeline(
        options,
        sanko,
        finder,
        synonyms == null
            ? Facets.standard()
            : Facets.withSynonyms(loader.getLines(synonyms), synonyms),
        id(sanko, options.finderModel == null ? "" : "-f" + finder.modelId()));
  }

  /** That of the core's processor or, on a core that only answers queries, the shipped one. */
  public static Pipeline of(SolrCore core) {
    Pipeline own = BY_CORE.get(core);
    return own != null
        ? own
        : new Pipeline(
            new Options(new NamedList<>()),
            Sanko.load(),
            ReferenceFinder.shipped(),
            Facets.standard(),
            id(Sanko.load(), ""));
  }

  private static String id(Sanko sanko, String ownFinder) {
    return sanko.modelId() + ownFinder + "-k" + Keys.VERSION;
  }

  /** Parses the references of one list. */
  public List<StoredReference> parse(List<String> printed) {
    List<Parse> parses = sanko.parser().parseList(printed);
    List<Reference> references = Normalizer.normalizeList(parses);
    List<StoredReference> stored = new ArrayList<>(parses.size());
    for (int i = 0; i < parses.size(); i++) {
      Reference reference = references.get(i);
      List<Segment> segments = parses.get(i).labelled().segments();
      stored.add(new StoredReference(reference, segments, journal(reference), false, null));
    }
    return stored;
  }

  /** The hash that all spellings of a journal, book or proceedings share; 0 for no name. */
  public long journal(String printed) {
    return printed.isEmpty() ? 0 : WordHashes.hash(facets.journalKey(printed));
  }

  long journal(Reference reference) {
    return journal(reference.container());
  }
}
