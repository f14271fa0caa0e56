package sanko.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Identifiers;
import sanko.normalize.Reference;

/**
 * A work's identifiers, in lower case.
 *
 * @param all the DOI and others, such as "pmid:123", "pmc123" and "arxiv:1711.00042"
 */
record Identity(String doi, List<String> all) {
  private static final String ARXIV_DOI = "10.48550/arxiv.";

  static Identity of(Reference reference) {
    List<String> others = new ArrayList<>();
    add(others, "pmid:", reference.get(Field.PMID));
    add(others, "", reference.get(Field.PMCID));
    add(others, "arxiv:", reference.get(Field.ARXIV));
    return of(reference.doi(), others);
  }

  /** A record's id counts where it says what kind of identifier it is. */
  static Identity of(Publication record) {
    String id = record.id().toLowerCase(Locale.ROOT);
    List<String> others = new ArrayList<>();
    if (id.startsWith("pmid:") || id.startsWith("pmc") || id.startsWith("arxiv:")) {
      others.add(id);
    }
    String doi = record.doi() == null ? "" : Identifiers.doi(record.doi());
    boolean idIsDoi = id.startsWith("10.") || id.startsWith("doi:") || id.contains("doi.org/");
    return of(doi.isEmpty() && idIsDoi ? Identifiers.doi(id) : doi, others);
  }

  private static Identity of(String printedDoi, List<String> others) {
    String doi = printedDoi.toLowerCase(Locale.ROOT);
    if (doi.startsWith(ARXIV_DOI)) {
      add(others, "arxiv:", doi.substring(ARXIV_DOI.length()));
    } else {
      add(others, "", doi);
    }
    return new Identity(doi, others);
  }

  private static void add(List<String> all, String kind, String value) {
    if (!value.isEmpty()) {
      all.add(kind + value.toLowerCase(Locale.ROOT));
    }
  }

  Clue compare(Identity other) {
    if (!Collections.disjoint(all, other.all)) {
      return Clue.SAME_IDENTIFIER;
    }
    // A DOI that was cut at a line's end, that names a version, or that is missing, says nothing.
    String mine = FoldedText.of(doi).letters();
    String theirs = mine.isEmpty() ? "" : FoldedText.of(other.doi).letters();
    return mine.startsWith(theirs) || theirs.startsWith(mine) ? Clue.UNKNOWN : Clue.OTHER_DOI;
  }
}
