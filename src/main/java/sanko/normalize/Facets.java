package sanko.normalize;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.text.Resources;

/**
 * Facet values: one readable value for all the ways an author or a journal is printed. A value
 * depends on nothing but its input and the synonyms, so every shard computes the same. Immutable.
 */
public final class Facets {
  private final JournalNames journals;

  /** From a folded abbreviation to the name that replaces it. */
  private final Map<String, String> synonyms;

  private Facets(JournalNames journals, Map<String, String> synonyms) {
    this.journals = journals;
    this.synonyms = synonyms;
  }

  /** With Sanko's own synonyms, such as "PNAS" and "ApJ". */
  public static Facets standard() {
    return Standard.FACETS;
  }

  /**
   * Adds a user's synonyms. Each line has a journal's facet value and then its other names, parted
   * by tabs, "|", "=", ";" or commas.
   *
   * @throws SankoException if two lines claim one name
   */
  public static Facets withSynonyms(List<String> lines, String fileName) {
    Facets standard = standard();
    Map<String, String> preferred = new HashMap<>();
    Map<String, String> claimed = new HashMap<>();
    for (List<String> names : SynonymFile.read(lines, fileName)) {
      for (String name : names) {
        String other = claimed.put(Text.fold(name), names.get(0));
        if (other != null && !standard.journal(other).equals(standard.journal(names.get(0)))) {
          throw new SankoException(
              "%s: \"%s\" is a name of both \"%s\" and \"%s\""
                  .formatted(fileName, name, other, names.get(0)));
        }
        preferred.putIfAbsent(standard.journalKey(name), names.get(0));
      }
    }
    Map<String, String> all = new HashMap<>(standard.synonyms);
    all.replaceAll((variant, value) -> preferred.getOrDefault(Text.fold(value), value));
    all.putAll(preferred);
    all.remove("");
    return new Facets(standard.journals, all);
  }

  /** "Smith, J. A." for "JA Smith", "SMITH JA" and "Smith, John A.". */
  public String author(Name name) {
    return AuthorFacet.of(name);
  }

  /** The journal, conference or preprint server that a reference cites, or "". */
  public String journal(Reference reference) {
    return switch (reference.type()) {
      case JOURNAL_ARTICLE, OTHER -> journal(reference.container());
      case CONFERENCE_PAPER -> preferred(journals.abbreviateMeeting(reference.container()));
      default -> "";
    };
  }

  /** "J Biol Chem" for "J. Biol. Chem." and "The Journal of biological chemistry". */
  public String journal(String printed) {
    return printed.isEmpty() ? "" : preferred(journals.abbreviate(printed));
  }

  /** The facet value in lower case and without accents, to compare names by. */
  public String journalKey(String printed) {
    return Text.fold(journal(printed));
  }

  private String preferred(String abbreviation) {
    String key = Text.fold(abbreviation);
    String name = synonyms.get(key);
    int section = key.length() - 2;
    if (name == null && section > 0 && key.charAt(section) == ' ') {
      name = synonyms.get(key.substring(0, section));
      return name == null ? abbreviation : name + abbreviation.substring(abbreviation.length() - 2);
    }
    return name == null ? abbreviation : name;
  }

  private static final class Standard {
    static final Facets FACETS = load();

    private static Facets load() {
      JournalNames journals = new JournalNames(Abbreviations.shipped());
      Map<String, String> synonyms = new HashMap<>();
      for (List<String> names : Resources.rows("normalize/journal-synonyms.txt", "\\|")) {
        names.forEach(name -> synonyms.put(Text.fold(journals.abbreviate(name)), names.get(0)));
      }
      return new Facets(journals, synonyms);
    }
  }
}
