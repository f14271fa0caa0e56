package sanko.train.synthetic;

import de.undercouch.citeproc.CSL;
import de.undercouch.citeproc.ListItemDataProvider;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import de.undercouch.citeproc.csl.CSLName;
import de.undercouch.citeproc.csl.CSLNameBuilder;
import de.undercouch.citeproc.csl.CSLType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import sanko.parse.LabelledReference;

/** Renders made-up records through the Citation Style Language's published styles and locales. */
public final class CslStyles {
  private static final Map<String, String> LOCALES =
      Map.of(
          "en", "en-US", "de", "de-DE", "fr", "fr-FR", "es", "es-ES", "pt", "pt-BR", "it", "it-IT");
  private static final List<String> LANGUAGES =
      List.of("en", "en", "en", "en", "en", "de", "de", "fr", "es", "pt", "it");
  private static final List<CSLType> TYPES =
      List.of(
          CSLType.ARTICLE_JOURNAL,
          CSLType.ARTICLE_JOURNAL,
          CSLType.ARTICLE_JOURNAL,
          CSLType.BOOK,
          CSLType.BOOK,
          CSLType.CHAPTER,
          CSLType.CHAPTER,
          CSLType.PAPER_CONFERENCE,
          CSLType.THESIS,
          CSLType.REPORT);

  private final Pools pools;
  private final Random random;

  public CslStyles(Pools pools, Random random) {
    this.pools = pools;
    this.random = random;
  }

  /** One record of each type in each of this many styles, less the few that cannot be aligned. */
  public List<LabelledReference> render(int styleCount) throws IOException {
    List<String> styles = new ArrayList<>(new TreeSet<>(CSL.getSupportedStyles()));
    styles.removeIf(style -> style.contains("/"));
    Collections.shuffle(styles, random);
    List<LabelledReference> references = new ArrayList<>();
    for (int i = 0, rendered = 0; i < styles.size() && rendered < styleCount; i++) {
      rendered += references.addAll(render(styles.get(i))) ? 1 : 0;
    }
    return references;
  }

  private List<LabelledReference> render(String style) throws IOException {
    String language = LANGUAGES.get(random.nextInt(LANGUAGES.size()));
    HouseStyle values = new HouseStyle(language, pools, random);
    List<CSLItemData> items = TYPES.stream().map(type -> item(type, values)).toList();
    List<LabelledReference> references = new ArrayList<>();
    try {
      CSL csl =
          new CSL(
              new ListItemDataProvider(items.toArray(CSLItemData[]::new)),
              style,
              LOCALES.get(language));
      csl.setOutputFormat("text");
      csl.registerCitationItems(items.stream().map(CSLItemData::getId).toList());
      List<CSLItemData> inOrder = List.copyOf(csl.getRegisteredItems());
      String[] entries = csl.makeBibliography().getEntries();
      for (int i = 0; i < entries.length; i++) {
        Rendering.of(entries[i].strip().replaceAll("\\s+", " "), inOrder.get(i))
            .ifPresent(references::add);
      }
    } catch (RuntimeException unsupported) {
      // Some styles have no bibliography, or use what citeproc-java lacks.
      return List.of();
    }
    return references;
  }

  private CSLItemData item(CSLType type, HouseStyle values) {
    // The numbers come from separate ranges, so that each can be found again in the output.
    int firstPage = random.nextInt(101, 900);
    CSLItemDataBuilder item =
        new CSLItemDataBuilder()
            .id(Long.toHexString(random.nextLong()))
            .type(type)
            .author(names(values))
            .title(values.text(type == CSLType.BOOK ? "bookTitle" : "fullTitle"))
            .issued(random.nextInt(1950, 2026));
    if (type == CSLType.ARTICLE_JOURNAL) {
      item.containerTitle(values.text("journal")).volume(random.nextInt(13, 100));
      item.issue(random.nextBoolean() ? null : String.valueOf(random.nextInt(1, 13)));
      item.DOI(random.nextInt(4) == 0 ? values.text("doi").replace(" ", "") : null);
    } else if (type == CSLType.THESIS || type == CSLType.REPORT) {
      item.genre(values.text(type == CSLType.THESIS ? "thesisWords" : "reportWords"));
      item.publisher(values.text("university")).publisherPlace(values.text("city"));
    } else {
      item.publisher(values.text("publisher")).publisherPlace(values.text("city"));
    }
    if (type == CSLType.CHAPTER) {
      item.editor(names(values)).containerTitle(values.text("bookTitle"));
    } else if (type == CSLType.PAPER_CONFERENCE) {
      item.containerTitle(values.text("meeting"));
    }
    boolean part = type != CSLType.BOOK && type != CSLType.THESIS && type != CSLType.REPORT;
    return item.page(part ? firstPage + "-" + (firstPage + random.nextInt(2, 30)) : null).build();
  }

  private CSLName[] names(HouseStyle values) {
    CSLName[] names = new CSLName[1 + random.nextInt(5) / 2];
    for (int i = 0; i < names.length; i++) {
      names[i] =
          new CSLNameBuilder()
              .family(values.text("family"))
              .given(values.text("givenNames"))
              .build();
    }
    return names;
  }
}
