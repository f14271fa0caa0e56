package sanko.solr.shard;

import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.util.SolrPluginUtils;

/** What solrconfig.xml says of /select holds for links too, its filters above all. */
public final class SelectHandler {
  private SelectHandler() {}

  /** The parameters with the defaults, appends and invariants of /select. */
  public static ModifiableSolrParams configure(SolrQueryRequest request, SolrParams params) {
    ModifiableSolrParams copy = new ModifiableSolrParams(params);
    if (!(request.getCore().getRequestHandler("/select") instanceof RequestHandlerBase select)) {
      return copy;
    }
    copy.remove("json");
    SolrQueryRequest side = new SideRequest(request, copy);
    PluginInfo info = select.getPluginInfo();
    side.getContext()
        .put(
            RequestParams.USEPARAM,
            info == null ? null : info.attributes.get(RequestParams.USEPARAM));
    SolrPluginUtils.setDefaults(
        side,
        RequestHandlerBase.getSolrParamsFromNamedList(select.getInitArgs(), "defaults"),
        RequestHandlerBase.getSolrParamsFromNamedList(select.getInitArgs(), "appends"),
        RequestHandlerBase.getSolrParamsFromNamedList(select.getInitArgs(), "invariants"));
    return new ModifiableSolrParams(side.getParams());
  }
}
