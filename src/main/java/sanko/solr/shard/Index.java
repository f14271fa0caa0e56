package sanko.solr.shard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import sanko.solr.store.Header;

/** The whole collection as one request sees it: the same on one core as on many shards. */
public final class Index {
  /** Where the handler is that shards reach each other through. */
  public static final String PATH = "/citations";

  private final SolrQueryRequest request;
  private final RemoteShards remote;
  private final LocalShard local;

  public Index(SolrQueryRequest request) {
    this.request = request;
    remote = new RemoteShards(request);
    try {
      local = new LocalShard(request);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    reportPartial();
  }

  /** Answers another node's question from this core alone; false if the request holds none. */
  public static boolean serve(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    if (request.getParams().get(Wire.TOPIC) == null) {
      return false;
    }
    Answer answer = new LocalShard(request).ask(Wire.question(request.getParams()));
    response.add(Wire.ANSWER, Wire.bytes(answer));
    return true;
  }

  public Answer ask(Question question) {
    if (question.query().isEmpty()
        && question.terms().size() == 0
        && question.topic() != Question.Topic.PAGE
        && question.topic() != Question.Topic.COMMONEST) {
      return Answer.EMPTY;
    }
    try {
      if (!isSharded()) {
        return local.ask(question);
      }
      // First here: a query's faults show at once, and the link queries in it are solved once.
      List<Answer> answers = new ArrayList<>();
      if (remote.ownShardIsLocal()) {
        answers.add(local.ask(question));
      }
      answers.addAll(remote.ask(question));
      reportPartial();
      return Answer.merge(answers);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The headers of a query's visible hits. More than the limit are refused. */
  public List<Header> hits(String query, int limit) {
    Answer answer = ask(Question.about(Question.Topic.HITS, query, limit));
    if (answer.total() > limit) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "%s has %s hits, and the limit is %s (maxHits in solrconfig.xml); narrow it"
              .formatted(query, answer.total(), limit));
    }
    return answer.hits().stream().map(Hit::header).toList();
  }

  /** The next works among a query's visible hits, in the order of their ids. */
  public List<Header> page(String query, String after, int rows) {
    return ask(new Question(Question.Topic.PAGE, TermSet.NONE, query, after, rows)).hits().stream()
        .sorted(IdOrder.comparator(request.getSchema()))
        .limit(rows)
        .map(Hit::header)
        .toList();
  }

  /** Whether the filters allow a document of the request's own searcher. */
  public boolean isVisible(int document) {
    return local.isVisible(document);
  }

  public boolean isSharded() {
    return !remote.isEmpty() || !remote.ownShardIsLocal();
  }

  /** Whether a shard that is down was left out, as shards.tolerant=true allows. */
  public boolean isPartial() {
    return remote.isPartial();
  }

  private void reportPartial() {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = info == null ? null : info.getRsp().getResponseHeader();
    String key = SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY;
    if (isPartial() && header != null && header.get(key) == null) {
      header.add(key, true);
    }
  }
}
