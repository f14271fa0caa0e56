package sanko.cli.client;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.SankoException;

/** Reads the address of a core as people type it or copy it from Solr's admin page. */
final class CoreUrl {
  private static final String EXAMPLE = "such as http://localhost:8983/solr/library";
  private static final Pattern ADMIN_PAGE = Pattern.compile("/#/([^/~?]+).*");
  private static final Pattern HANDLER = Pattern.compile("(/(select|query|update))?/*(\\?.*)?$");
  private static final Pattern CREDENTIALS = Pattern.compile("://[^/]*@|://[^/:]*:[^/\\d].*@");

  private CoreUrl() {}

  /** The core's address, with no slash at the end. */
  static URI parse(String typed) {
    String url = typed.contains("://") ? typed.strip() : "http://" + typed.strip();
    if (CREDENTIALS.matcher(url).find()) {
      throw new SankoException(
          "keep the password out of --solr: give --user, and set SANKO_SOLR_PASSWORD");
    }
    Matcher page = ADMIN_PAGE.matcher(url);
    url = HANDLER.matcher(page.replaceFirst("/$1")).replaceFirst("");
    URI uri;
    try {
      uri = new URI(url).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw new SankoException("--solr " + typed + ": " + e.getReason(), e);
    }
    if (uri.getHost() == null || !uri.getScheme().matches("(?i)https?")) {
      throw new SankoException("--solr " + typed + ": give an http or https address, " + EXAMPLE);
    }
    if (uri.getPath().isEmpty() || uri.getPath().matches("/solr/?")) {
      throw new SankoException("--solr " + typed + ": name the core or collection, " + EXAMPLE);
    }
    return uri;
  }
}
