package sanko.cli.live;

/** Solr's field patterns: a name, or one with a star at either end. */
public final class Globs {
  private Globs() {}

  public static boolean matches(String pattern, String name) {
    if (pattern.startsWith("*")) {
      return name.endsWith(pattern.substring(1));
    }
    if (pattern.endsWith("*")) {
      return name.startsWith(pattern.substring(0, pattern.length() - 1));
    }
    return name.equals(pattern);
  }
}
