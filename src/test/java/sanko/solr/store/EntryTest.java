package sanko.solr.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Issued;
import sanko.normalize.Name;
import sanko.normalize.Reference;
import sanko.normalize.ReferenceType;
import sanko.normalize.Role;
import sanko.parse.Label;
import sanko.parse.Segment;

class EntryTest {
  private static final Header HEADER =
      new Header(
          new Publication("a", null, "潮汐", List.of("Hale, R."), 2004, null, "1", null, "2-3", null),
          "whole",
          "ok",
          "model",
          List.of("{}"));

  @Test
  void everythingComesBack() {
    Reference.Builder full =
        Reference.builder("𠮷田 and van Dam JR, TITLE")
            .confidence(0.8125)
            .problem("none")
            .type(ReferenceType.THESIS)
            .issued(new Issued(1999, 12, 31))
            .names(Role.AUTHOR, List.of(Name.person("𠮷田", ""), Name.ofOrganisation("Port Trust")))
            .names(Role.TRANSLATOR, List.of(new Name("Dam", "J. R.", "van", "Jr.", false)));
    Arrays.stream(Field.values()).forEach(field -> full.set(field, field.name()));
    List<StoredReference> references =
        List.of(
            new StoredReference(
                full.build(),
                List.of(new Segment(Label.AUTHOR, 0, 18), new Segment(Label.TITLE, 20, 25)),
                77,
                true,
                "b"),
            new StoredReference(Reference.builder("").build(), List.of(), 0, false, null));

    byte[] bytes = Entry.encode(HEADER, references);
    assertThat(Arrays.hashCode(bytes))
        .as("the released format, which indexes hold")
        .isEqualTo(75202319);
    Entry entry = Entry.ofValue(bytes);

    assertThat(entry.header()).isEqualTo(HEADER);
    assertThat(entry.references()).isEqualTo(references);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[12] Hale 2004 | 4 | Hale 2004",
        "12. “Tides” | 2 | “Tides”",
        "3) 1984, a novel | 2 | 1984, a novel",
        "[Hal04] Tides | 7 | [Hal04] Tides",
        "[2004] Tides | 6 | [2004] Tides"
      })
  void onlyAListNumberIsDropped(String raw, int markerEnd, String unmarked) {
    List<Segment> marker = List.of(new Segment(Label.MARKER, 0, markerEnd));
    var stored = new StoredReference(Reference.builder(raw).build(), marker, 0, false, null);

    assertThat(stored.linkable().raw()).isEqualTo(unmarked);
  }

  @Test
  void anotherVersionIsRefused() {
    byte[] bytes = Entry.encode(HEADER, List.of());
    bytes[0]++;

    assertThatThrownBy(() -> Entry.ofValue(bytes)).hasMessageContaining("format 2");
  }

  /** Indexes hold these ordinals. Add constants at the end, or raise the entry's version. */
  @Test
  void storedOrdinalsKeepTheirMeaning() {
    assertThat(names(Field.values()))
        .startsWith(
            "MARKER TITLE CONTAINER EVENT SERIES VOLUME ISSUE PAGES PUBLISHER LOCATION"
                + " INSTITUTION DOI URL ARXIV PMID PMCID ISBN IDENTIFIER NOTE");
    assertThat(names(Label.values()))
        .startsWith(
            "AUTHOR EDITOR TRANSLATOR TITLE BOOKTITLE JOURNAL CONFERENCE SERIES VOLUME ISSUE"
                + " PAGES PUBLISHER LOCATION INSTITUTION DATE DOI URL IDENTIFIER NOTE MARKER");
    assertThat(names(ReferenceType.values()))
        .startsWith("JOURNAL_ARTICLE CONFERENCE_PAPER BOOK CHAPTER THESIS REPORT WEB_PAGE OTHER");
    assertThat(names(Role.values())).isEqualTo("AUTHOR EDITOR TRANSLATOR");
  }

  private static String names(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Enum::name).collect(Collectors.joining(" "));
  }
}
