package sanko.solr.update;

import com.codahale.metrics.Counter;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.solr.core.SolrCore;
import sanko.solr.store.StoredReference;

/** The counters under UPDATE.sanko in a core's registry. They go on counting across reloads. */
public final class Metrics {
  private static final double LOW_CONFIDENCE = 0.5;

  private final LongConsumer documents;
  private final LongConsumer references;
  private final LongConsumer lowConfidence;
  private final LongConsumer failures;
  private final LongConsumer nanoseconds;

  public Metrics(SolrCore core) {
    documents = counter(core, "documents");
    references = counter(core, "references");
    lowConfidence = counter(core, "lowConfidenceReferences");
    failures = counter(core, "failures");
    nanoseconds = counter(core, "totalTime");
  }

  void parsed(List<StoredReference> parsed, boolean failed, long elapsedNanoseconds) {
    documents.accept(1);
    references.accept(parsed.size());
    lowConfidence.accept(
        parsed.stream().filter(each -> each.reference().confidence() < LOW_CONFIDENCE).count());
    failures.accept(failed ? 1 : 0);
    nanoseconds.accept(elapsedNanoseconds);
  }

  private static LongConsumer counter(SolrCore core, String name) {
    try {
      Counter counter = core.getSolrMetricsContext().counter(name, "UPDATE", "sanko");
      return counter::inc;
    } catch (LinkageError e) {
      // Solr 10 has another registry, and Solr 9 no other way to this one.
      return count -> {};
    }
  }
}
