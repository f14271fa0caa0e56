package sanko.solr.shard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.HttpShardHandler;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;

/**
 * The shards of the collection that the core at hand cannot answer for. They are asked as Solr's
 * own searches ask them: of any live replica, and as the calling user.
 */
final class RemoteShards {
  /** Links are the whole collection's, wherever the search itself is sent. */
  private static final List<String> ROUTING =
      List.of(
          ShardParams.SHARDS,
          ShardParams._ROUTE_,
          ShardParams.SHARDS_PURPOSE,
          ShardParams.IDS,
          "collection",
          "json");

  private final SolrQueryRequest request;
  private final List<String> addresses = new ArrayList<>();
  private final boolean tolerant;
  private boolean ownShardIsLocal = true;
  private boolean partial;

  RemoteShards(SolrQueryRequest request) {
    this.request = request;
    tolerant = HttpShardHandler.getShardsTolerantAsBool(request);
    CloudDescriptor self = request.getCloudDescriptor();
    if (self != null) {
      locate(self);
    } else if (request.getParams().getBool(ShardParams.IS_SHARD, false)
        || request.getParams().get(ShardParams.SHARDS) != null) {
      throw new SolrException(ErrorCode.BAD_REQUEST, "shards: links across shards need SolrCloud");
    }
  }

  private void locate(CloudDescriptor self) {
    ResponseBuilder plan =
        new ResponseBuilder(new SideRequest(request, params()), new SolrQueryResponse(), List.of());
    handler().prepDistributed(plan);
    if (plan.shards == null) {
      return;
    }
    ownShardIsLocal = false;
    for (int i = 0; i < plan.shards.length; i++) {
      if (plan.slices[i].equals(self.getShardId())
          && self.getLastPublished() == Replica.State.ACTIVE) {
        ownShardIsLocal = true;
      } else if (plan.shards[i].isEmpty()) {
        partial = true;
      } else {
        addresses.add(plan.shards[i]);
      }
    }
  }

  boolean isEmpty() {
    return addresses.isEmpty();
  }

  boolean ownShardIsLocal() {
    return ownShardIsLocal;
  }

  /** Whether a shard was left out, which only shards.tolerant=true allows. */
  boolean isPartial() {
    return partial;
  }

  List<Answer> ask(Question question) throws IOException {
    ShardHandler handler = handler();
    for (String address : addresses) {
      ShardRequest one = new ShardRequest();
      one.actualShards = new String[] {address};
      one.params = params();
      one.params.set(CommonParams.QT, Index.PATH);
      one.params.set(CommonParams.DISTRIB, false);
      one.params.set(ShardParams.IS_SHARD, true);
      one.params.set(CommonParams.OMIT_HEADER, false);
      one.params.set(CommonParams.HEADER_ECHO_PARAMS, "none");
      one.params.set(CommonParams.LOG_PARAMS_LIST, Wire.TOPIC);
      Wire.write(question, one.params);
      handler.submit(one, address, one.params);
    }
    List<Answer> answers = new ArrayList<>();
    try {
      for (int left = addresses.size(); left > 0; left--) {
        answers.add(read(handler.takeCompletedIncludingErrors()));
      }
    } finally {
      handler.cancelAll();
    }
    return answers;
  }

  private Answer read(ShardResponse response) throws IOException {
    Throwable fault = response.getException();
    if (fault == null) {
      NamedList<Object> body = response.getSolrResponse().getResponse();
      partial |=
          body.get("responseHeader") instanceof NamedList<?> header
              && header.get(SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY) != null;
      if (body.get(Wire.ANSWER) instanceof byte[] bytes) {
        return Wire.answer(bytes);
      }
      throw new SolrException(
          ErrorCode.SERVER_ERROR, Index.PATH + " is not Sanko's handler on " + response.getShard());
    }
    int code = fault instanceof SolrException refusal ? refusal.code() : 0;
    if (code == ErrorCode.BAD_REQUEST.code
        || code == ErrorCode.UNAUTHORIZED.code
        || code == ErrorCode.FORBIDDEN.code) {
      throw new SolrException(ErrorCode.getErrorCode(code), fault.getMessage(), fault);
    }
    if (!tolerant) {
      throw new SolrException(
          ErrorCode.SERVICE_UNAVAILABLE,
          "links need every shard, and %s did not answer: %s".formatted(response.getShard(), fault),
          fault);
    }
    partial = true;
    return Answer.EMPTY;
  }

  private ModifiableSolrParams params() {
    ModifiableSolrParams params = new ModifiableSolrParams(request.getParams());
    ROUTING.forEach(params::remove);
    return params;
  }

  private ShardHandler handler() {
    return request.getCoreContainer().getShardHandlerFactory().getShardHandler();
  }
}
