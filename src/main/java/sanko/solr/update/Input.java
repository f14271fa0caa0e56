package sanko.solr.update;

import java.util.List;

/** The fields that the processor reads. Each option takes one name or several. */
public enum Input {
  TEXT("sourceField", "text"),
  REFERENCES("referencesField"),
  TITLE("titleField", "title"),
  AUTHORS("authorsField", "authors"),
  YEAR("yearField", "year"),
  JOURNAL("journalField", "journal"),
  VOLUME("volumeField", "volume"),
  ISSUE("issueField", "issue"),
  PAGES("pagesField", "pages"),
  DOI("doiField", "doi"),
  PARENT("parentField"),
  CORRECTIONS("correctionsField", "ref_corrections");

  private final String option;
  private final String defaultField;

  Input(String option) {
    this(option, "");
  }

  Input(String option, String defaultField) {
    this.option = option;
    this.defaultField = defaultField;
  }

  public String option() {
    return option;
  }

  public List<String> defaultFields() {
    return defaultField.isEmpty() ? List.of() : List.of(defaultField);
  }
}
