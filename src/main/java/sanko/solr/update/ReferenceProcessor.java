package sanko.solr.update;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.SolrInputField;
import org.apache.solr.handler.component.RealTimeGetComponent;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.UpdateLog;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.apache.solr.update.processor.DistributedUpdateProcessor.DistribPhase;
import org.apache.solr.update.processor.DistributingUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;

/**
 * Reads each document once: a whole one on the node that receives it, and an atomic update on the
 * leader, which has the rest of the document.
 */
public final class ReferenceProcessor extends UpdateRequestProcessor {
  private final SolrQueryRequest request;
  private final SolrQueryResponse response;
  private final Options options;
  private final Annotator annotator;
  private final DistribPhase phase;
  private final List<Map<String, String>> unmatched = new ArrayList<>();

  public ReferenceProcessor(
      DocumentReader reader,
      SolrQueryRequest request,
      SolrQueryResponse response,
      @Nullable UpdateRequestProcessor next) {
    super(next);
    this.request = request;
    this.response = response;
    options = reader.pipeline().options();
    annotator = new Annotator(reader, request, this::reportUnmatched);
    phase =
        DistribPhase.parseParam(
            request.getParams().get(DistributingUpdateProcessorFactory.DISTRIB_UPDATE_PARAM));
  }

  @Override
  public void processAdd(AddUpdateCommand command) throws IOException {
    SolrInputDocument document = command.getSolrInputDocument();
    try {
      if (!AtomicUpdateDocumentMerger.isAtomicUpdate(command)) {
        if (phase == DistribPhase.NONE) {
          addWhole(document);
        }
        super.processAdd(command);
      } else {
        addAtomic(command);
      }
    } catch (SankoException e) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "document %s: %s".formatted(annotator.id(document), e.getMessage()),
          e);
    }
  }

  private void addWhole(SolrInputDocument document) {
    if (annotator.id(document).isEmpty()) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "Document is missing mandatory uniqueKey field: %s (a processor that makes it must come before Sanko's)"
              .formatted(request.getSchema().getUniqueKeyField().getName()));
    }
    annotator.annotate(document);
    for (SolrInputDocument child : descendants(document)) {
      if (annotator.concerns(child)) {
        annotator.annotate(child);
      }
    }
  }

  private void addAtomic(AddUpdateCommand command) throws IOException {
    SolrInputDocument update = command.getSolrInputDocument();
    List<SolrInputDocument> concerned = new ArrayList<>(descendants(update));
    concerned.removeIf(child -> !annotator.concerns(child));
    if (annotator.concerns(update) || wouldLoseOutputs(command)) {
      concerned.add(update);
    }
    UpdateLog log = request.getCore().getUpdateHandler().getUpdateLog();
    BytesRef root = command.getIndexedId();
    if (concerned.isEmpty() || log == null || root == null || !Leadership.leads(command)) {
      super.processAdd(command);
      return;
    }
    // Solr takes the same lock to merge, so no other update comes between our reading and its own.
    log.getLocks()
        .runWithLock(
            root,
            unused -> {
              for (SolrInputDocument each : concerned) {
                if (each == update || isAtomic(each)) {
                  annotator.annotate(each, current(each, root));
                } else {
                  annotator.annotate(each);
                }
              }
              super.processAdd(command);
              return true;
            });
  }

  private boolean wouldLoseOutputs(AddUpdateCommand command) throws IOException {
    return !options.outputsAreRetrievable(request.getSchema())
        && AtomicUpdateDocumentMerger.computeInPlaceUpdatableFields(command).isEmpty();
  }

  private SolrInputDocument current(SolrInputDocument update, BytesRef root) throws IOException {
    BytesRef id = request.getSchema().indexableUniqueKey(annotator.id(update));
    SolrInputDocument old =
        RealTimeGetComponent.getInputDocument(
            request.getCore(), id, root, null, null, RealTimeGetComponent.Resolution.DOC);
    return old == null ? new SolrInputDocument() : old;
  }

  private static boolean isAtomic(SolrInputDocument document) {
    return document.values().stream()
        .map(SolrInputField::getValue)
        .anyMatch(value -> value instanceof Map && !(value instanceof SolrInputDocument));
  }

  /** The child documents at any depth, also those that an atomic update adds or sets. */
  private static List<SolrInputDocument> descendants(SolrInputDocument document) {
    List<SolrInputDocument> found = new ArrayList<>();
    collectBelow(document, found);
    return found;
  }

  private static void collectBelow(SolrInputDocument document, List<SolrInputDocument> found) {
    collect(document.getChildDocuments(), found);
    document.values().forEach(field -> collect(field.getValue(), found));
  }

  private static void collect(@Nullable Object value, List<SolrInputDocument> found) {
    if (value instanceof SolrInputDocument child) {
      found.add(child);
      collectBelow(child, found);
    } else if (value instanceof Collection<?> values) {
      values.forEach(each -> collect(each, found));
    } else if (value instanceof Map<?, ?> operations) {
      collect(operations.get("set"), found);
      collect(operations.get("add"), found);
    }
  }

  private void reportUnmatched(String id, String correction) {
    if (unmatched.isEmpty()) {
      response.add("unmatchedCorrections", unmatched);
    }
    unmatched.add(Map.of("id", id, "correction", correction));
  }
}
