package sanko.solr.update;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sanko.find.Finding;
import sanko.find.Finding.Status;
import sanko.find.ReferenceFinder;
import sanko.normalize.Reference;
import sanko.solr.store.StoredReference;
import sanko.text.Chars;

/** Finds, parses and corrects a document's references. No text makes it fail. */
public final class DocumentReader {
  private static final Logger LOG = LoggerFactory.getLogger(DocumentReader.class);
  private static final String ERROR = "error";

  private final Pipeline pipeline;
  private final Metrics metrics;

  public DocumentReader(Pipeline pipeline, Metrics metrics) {
    this.pipeline = pipeline;
    this.metrics = metrics;
  }

  Reading read(String id, Source source, Consumer<String> unmatched) {
    long start = System.nanoTime();
    Finding finding;
    try {
      finding = find(source);
    } catch (RuntimeException e) {
      LOG.error("Could not search {} for references", id, e);
      return parse(id, List.of(), ERROR, source, unmatched, start);
    }
    return parse(id, finding.references(), finding.status().id(), source, unmatched, start);
  }

  /** Parses the strings that were found before, for a document whose text is not at hand. */
  Reading reread(String id, Reading old, Source source, Consumer<String> unmatched) {
    List<String> printed = old.references().stream().map(each -> each.reference().raw()).toList();
    return parse(id, printed, old.status(), source, unmatched, System.nanoTime());
  }

  private Finding find(Source source) {
    List<String> given = source.values(Input.REFERENCES);
    if (!given.isEmpty()) {
      return limited(given.stream().map(String::strip).toList(), Status.OK);
    }
    List<String> references = new ArrayList<>();
    Status status = Status.EMPTY;
    for (List<String> values : source.valuesByField(Input.TEXT)) {
      Finding finding =
          pipeline.finder().find(values.size() == 1 ? values.get(0) : String.join("\n", values));
      // Two fields often hold the same text.
      Set<String> earlier = new HashSet<>(references);
      finding.references().stream()
          .filter(each -> !earlier.contains(each))
          .forEach(references::add);
      status = weight(finding.status()) > weight(status) ? finding.status() : status;
    }
    return limited(references, status);
  }

  /** Which status speaks for several fields: first one that tells of references left unread. */
  private static int weight(Status status) {
    return switch (status) {
      case EMPTY -> 0;
      case NONE -> 1;
      case BINARY -> 2;
      case OK -> 3;
      case TOO_MANY, TOO_LONG -> 4;
    };
  }

  private static Finding limited(List<String> references, Status status) {
    return references.size() > ReferenceFinder.MAX_REFERENCES
        ? new Finding(references.subList(0, ReferenceFinder.MAX_REFERENCES), Status.TOO_MANY)
        : new Finding(references, status);
  }

  private Reading parse(
      String id,
      List<String> printed,
      String status,
      Source source,
      Consumer<String> unmatched,
      long start) {
    String outcome = status;
    List<StoredReference> references;
    try {
      references = pipeline.parse(printed);
    } catch (RuntimeException e) {
      LOG.error("Could not parse the references of {}", id, e);
      references = printed.stream().map(this::parseAlone).toList();
      outcome = ERROR;
    }
    references = correct(references, source.values(Input.CORRECTIONS), unmatched);
    boolean failed =
        Set.of(ERROR, Status.BINARY.id(), Status.TOO_LONG.id(), Status.TOO_MANY.id())
            .contains(outcome);
    metrics.parsed(references, failed, System.nanoTime() - start);
    return new Reading(references, outcome, pipeline.id());
  }

  /** So that one reference does not cost the others, nor its own printed text. */
  private StoredReference parseAlone(String printed) {
    try {
      return pipeline.parse(List.of(printed)).get(0);
    } catch (RuntimeException e) {
      Reference unparsed = Reference.builder(printed).problem(e.toString()).build();
      return new StoredReference(unparsed, List.of(), 0, false, null);
    }
  }

  private List<StoredReference> correct(
      List<StoredReference> parsed, List<String> corrections, Consumer<String> unmatched) {
    if (corrections.isEmpty()) {
      return parsed;
    }
    List<StoredReference> references = new ArrayList<>(parsed);
    List<String> letters =
        parsed.stream().map(each -> Chars.letters(each.reference().raw())).toList();
    for (String json : corrections) {
      Correction correction = Correction.parse(json);
      boolean matched = false;
      for (int i = 0; i < references.size(); i++) {
        if (letters.get(i).contains(correction.match())) {
          references.set(i, corrected(references.get(i), correction));
          matched = true;
        }
      }
      if (!matched) {
        unmatched.accept(json);
      }
    }
    return references;
  }

  private StoredReference corrected(StoredReference old, Correction correction) {
    Reference reference = correction.applyTo(old.reference());
    String target = correction.target() == null ? old.target() : correction.target();
    return new StoredReference(
        reference, old.segments(), pipeline.journal(reference), true, target);
  }

  Pipeline pipeline() {
    return pipeline;
  }
}
