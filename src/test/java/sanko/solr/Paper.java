package sanko.solr;

import java.util.Arrays;
import java.util.List;
import org.apache.solr.common.SolrInputDocument;

/** An invented article. */
record Paper(
    String id, String author, int year, String title, String journal, int volume, int page) {
  static final Paper TIDES =
      new Paper(
          "tides",
          "Hale, R.",
          2004,
          "Tidal mixing in narrow harbour basins",
          "Journal of Coastal Physics",
          12,
          101);
  static final Paper KELP =
      new Paper(
          "kelp",
          "Müller, K.",
          2008,
          "Kelp growth under reduced winter light",
          "Marine Botany Letters",
          31,
          220);
  static final Paper GULLS =
      new Paper(
          "gulls",
          "Okafor, N.",
          2011,
          "Foraging routes of urban gulls tracked by radio",
          "Seabird Research",
          7,
          45);
  static final Paper SILT =
      new Paper(
          "silt",
          "Hale, R.",
          2015,
          "Silt transport after the dredging of estuaries",
          "Journal of Coastal Physics",
          23,
          560);
  static final Paper CRABS =
      new Paper(
          "crabs",
          "Lindqvist, P.",
          2018,
          "Shell repair in shore crabs exposed to acid water",
          "Crustacean Biology",
          40,
          310);

  private static final List<String> FAMILIES =
      List.of("Abbott", "Baptiste", "Carver", "Duarte", "Eriksen", "Fontaine", "Gallo", "Hopper");
  private static final List<String> TOPICS =
      List.of(
          "Salinity", "Erosion", "Turbulence", "Predation", "Migration", "Corrosion", "Spawning");
  private static final List<String> PLACES =
      List.of("arctic fjords", "tropical lagoons", "river deltas", "coral atolls", "salt marshes");

  /** One of a series whose titles, authors and pages overlap in part. */
  static Paper numbered(int n) {
    return new Paper(
        "p" + n,
        FAMILIES.get(n % FAMILIES.size()) + ", " + (char) ('A' + n % 23) + ".",
        1970 + n % 47,
        "%s and its seasonal limits in %s"
            .formatted(TOPICS.get(n % TOPICS.size()), PLACES.get(n % PLACES.size())),
        "Journal of Marine Systems",
        1 + n,
        100 + 17 * n);
  }

  Paper withId(String other) {
    return new Paper(other, author, year, title, journal, volume, page);
  }

  String apa() {
    return "%s (%s). %s. %s, %s, %s-%s."
        .formatted(author, year, title, journal, volume, page, page + 9);
  }

  String vancouver() {
    String name = author.replace(",", "").replace(".", "");
    return "%s. %s. %s. %s;%s:%s-%s.".formatted(name, title, journal, year, volume, page, page + 9);
  }

  /** Its metadata alone. */
  SolrInputDocument record() {
    SolrInputDocument document =
        new SolrInputDocument("id", id, "title", title, "authors", author, "journal", journal);
    document.setField("year", year);
    document.setField("volume", Integer.toString(volume));
    document.setField("pages", page + "-" + (page + 9));
    return document;
  }

  /** With references that need no finding. */
  SolrInputDocument citing(Paper... cited) {
    return listing(Arrays.stream(cited).map(Paper::apa).toArray(String[]::new));
  }

  SolrInputDocument listing(String... references) {
    SolrInputDocument document = record();
    Arrays.stream(references).forEach(each -> document.addField("reference_list", each));
    return document;
  }

  /** A whole article that ends with these references. */
  static String text(Paper... cited) {
    StringBuilder text = new StringBuilder("Introduction\n");
    text.append(
        "We walked along the shore each morning and wrote down what we saw there.\n".repeat(8));
    text.append("\nReferences\n");
    for (int i = 0; i < cited.length; i++) {
      text.append('[').append(i + 1).append("] ").append(cited[i].apa()).append('\n');
    }
    return text.toString();
  }
}
