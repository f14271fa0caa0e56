package sanko.solr;

import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.SolrCore;
import org.apache.solr.pkg.PackagePluginHolder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.DistributingUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorChain;
import org.apache.solr.update.processor.UpdateRequestProcessorChain.LazyUpdateProcessorFactoryHolder.LazyUpdateRequestProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.SolrCoreAware;
import sanko.solr.update.DocumentReader;
import sanko.solr.update.Metrics;
import sanko.solr.update.Options;
import sanko.solr.update.Pipeline;
import sanko.solr.update.ReferenceProcessor;

/**
 * Finds and parses each document's references, and adds the ref_ fields. It goes anywhere before
 * the distributed processor; docs/configuration.md lists its options.
 *
 * <pre>{@code
 * <updateRequestProcessorChain name="references" default="true">
 *   <processor class="sanko.solr.ReferenceProcessorFactory">
 *     <str name="sourceField">fulltext</str>
 *   </processor>
 *   <processor class="solr.LogUpdateProcessorFactory"/>
 *   <processor class="solr.DistributedUpdateProcessorFactory"/>
 *   <processor class="solr.RunUpdateProcessorFactory"/>
 * </updateRequestProcessorChain>
 * }</pre>
 */
@SuppressWarnings("NullAway.Init") // Solr calls init and inform before getInstance.
public final class ReferenceProcessorFactory extends UpdateRequestProcessorFactory
    implements SolrCoreAware, UpdateRequestProcessorFactory.RunAlways {
  private Options options;
  private DocumentReader reader;

  @Override
  public void init(NamedList<?> args) {
    options = new Options(args);
  }

  @Override
  public void inform(SolrCore core) {
    options.check(core.getLatestSchema());
    unwrap(core);
    checkPlace(core);
    reader = new DocumentReader(Pipeline.load(options, core), new Metrics(core));
  }

  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest request, SolrQueryResponse response, UpdateRequestProcessor next) {
    // The leader must run this processor too, also where only the request names it.
    DistributedUpdateProcessorFactory.addParamToDistributedRequestWhitelist(request, "processor");
    return new ReferenceProcessor(reader, request, response, next);
  }

  /** Solr wraps a package's processor in one that is not RunAlways, which a leader would skip. */
  @SuppressWarnings("ReferenceEquality")
  private void unwrap(SolrCore core) {
    var named = core.getUpdateProcessors();
    for (var each : Map.copyOf(named.getRegistry()).entrySet()) {
      if (each.getValue() instanceof PackagePluginHolder && each.getValue().get() == this) {
        named.put(each.getKey(), this);
      }
    }
    for (PluginInfo chain : chains(core)) {
      core.getUpdateProcessingChain(chain.name)
          .getProcessors()
          .replaceAll(
              each ->
                  each instanceof LazyUpdateRequestProcessorFactory wrapper
                          && wrapper.getDelegate() == this
                      ? this
                      : each);
    }
  }

  private static List<PluginInfo> chains(SolrCore core) {
    return core.getSolrConfig().getPluginInfos(UpdateRequestProcessorChain.class.getName());
  }

  private void checkPlace(SolrCore core) {
    for (PluginInfo chain : chains(core)) {
      List<UpdateRequestProcessorFactory> processors =
          core.getUpdateProcessingChain(chain.name).getProcessors();
      if (processors.subList(0, processors.indexOf(this) + 1).stream()
          .anyMatch(DistributingUpdateProcessorFactory.class::isInstance)) {
        throw new SolrException(
            SolrException.ErrorCode.SERVER_ERROR,
            "sanko.solr.ReferenceProcessorFactory must come before the distributed processor"
                + " in the chain "
                + chain.name);
      }
    }
  }
}
