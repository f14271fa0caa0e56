package sanko.solr.search;

import java.util.Arrays;
import java.util.List;
import org.apache.solr.common.params.SolrParams;
import org.jspecify.annotations.Nullable;
import sanko.find.Finding;
import sanko.solr.store.StoredReference;
import sanko.solr.update.Pipeline;

/**
 * The references that a request brings: single ones, or a text to find them in.
 *
 * @param status how the search of the text went, or null for single ones
 */
record Pasted(List<StoredReference> references, @Nullable String status) {
  private static final int MAX_REFERENCES = 20_000;

  static Pasted read(SolrParams params, Pipeline pipeline) {
    String[] single = params.getParams("reference");
    String text = params.get("text");
    if (single != null && text == null) {
      // Each alone, so that an answer does not depend on the references sent with it.
      return new Pasted(
          limited("reference", Arrays.asList(single)).stream()
              .map(reference -> pipeline.parse(List.of(reference)).get(0))
              .toList(),
          null);
    }
    if (single != null || text == null) {
      throw LocalParams.refusal("view=match needs either reference, once or more, or text");
    }
    Finding finding = pipeline.finder().find(text);
    return new Pasted(
        pipeline.parse(limited("text", printed(finding, text))), finding.status().id());
  }

  private static List<String> printed(Finding finding, String text) {
    return switch (finding.status()) {
      case OK, EMPTY, TOO_MANY -> finding.references();
      // Too few to be recognised as a list.
      case NONE -> text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
      case BINARY, TOO_LONG -> throw LocalParams.refusal("text is " + finding.status().id());
    };
  }

  private static List<String> limited(String parameter, List<String> references) {
    if (references.size() > MAX_REFERENCES) {
      throw LocalParams.refusal(
          "%s: %s references are more than the limit of %s"
              .formatted(parameter, references.size(), MAX_REFERENCES));
    }
    return references;
  }
}
