package sanko.normalize;

/** Page numbers and ranges. */
final class Pages {
  private Pages() {}

  static String first(String pages) {
    String range = firstRange(pages);
    int dash = range.indexOf('-');
    return dash < 0 ? range : range.substring(0, dash);
  }

  static String last(String pages) {
    String range = firstRange(pages);
    int dash = range.indexOf('-');
    return dash < 0 ? "" : range.substring(dash + 1);
  }

  private static String firstRange(String pages) {
    int comma = pages.indexOf(',');
    return comma < 0 ? pages : pages.substring(0, comma);
  }
}
