package sanko.solr.update;

import java.util.Locale;

/** The fields that the processor writes for search and facets. */
public enum Output {
  AUTHOR,
  TITLE,
  JOURNAL,
  VOLUME,
  YEAR,
  TYPE,
  DOI,
  COUNT,
  STATUS,
  MODEL;

  /** The field's name unless the operator gives another: ref_author. */
  public String defaultField() {
    return "ref_" + name().toLowerCase(Locale.ROOT);
  }

  /** The option that names the field: refAuthorField. */
  public String option() {
    return "ref" + name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "Field";
  }

  public boolean multiValued() {
    return this != COUNT && this != STATUS && this != MODEL;
  }
}
