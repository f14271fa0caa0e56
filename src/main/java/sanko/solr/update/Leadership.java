package sanko.solr.update;

import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.cloud.DocCollection;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.cloud.ZkStateReader;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.update.AddUpdateCommand;

/** Tells the core that will apply an atomic update from those that only pass it on. */
final class Leadership {
  private Leadership() {}

  static boolean leads(AddUpdateCommand command) {
    SolrQueryRequest request = command.getReq();
    CloudDescriptor self = request.getCore().getCoreDescriptor().getCloudDescriptor();
    if (self == null) {
      return true;
    }
    ZkStateReader cluster = request.getCoreContainer().getZkController().getZkStateReader();
    DocCollection collection = cluster.getClusterState().getCollection(self.getCollectionName());
    String route =
        command.getRoute() != null
            ? command.getRoute()
            : request.getParams().get(ShardParams._ROUTE_);
    Slice target =
        collection
            .getRouter()
            .getTargetSlice(
                command.getIndexedIdStr(),
                command.getSolrInputDocument(),
                route,
                request.getParams(),
                collection);
    if (target != null && !target.getName().equals(self.getShardId())) {
      return false;
    }
    try {
      String leader = cluster.getLeaderRetry(collection.getName(), self.getShardId()).getName();
      return leader.equals(self.getCoreNodeName());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolrException(SolrException.ErrorCode.SERVICE_UNAVAILABLE, e);
    }
  }
}
