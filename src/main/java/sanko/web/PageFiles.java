package sanko.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;

/** Serves the page's own files, and its libraries from their WebJars as {@code /lib/NAME/…}. */
final class PageFiles extends HttpServlet {
  private static final Pattern VIEW = Pattern.compile("/(|cited|document|collection|try|label)");
  private static final Pattern FILE =
      Pattern.compile("(?:/lib/(\\w[\\w.-]*))?((?:/\\w[\\w.-]*)+\\.(html|css|svg|js|mjs))");
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "svg", "image/svg+xml");

  /** Should markup ever slip through, it can neither run nor send anything away. */
  private static final String POLICY =
      "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none';"
          + " form-action 'self'; frame-ancestors 'none'";

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String path = request.getServletPath();
    Matcher file = FILE.matcher(VIEW.matcher(path).matches() ? "/index.html" : path);
    try (InputStream content = file.matches() ? open(file.group(1), file.group(2)) : null) {
      if (content == null) {
        response.sendError(HttpServletResponse.SC_NOT_FOUND);
        return;
      }
      response.setContentType(
          TYPES.getOrDefault(file.group(3), "text/javascript") + ";charset=utf-8");
      response.setHeader("Content-Security-Policy", POLICY);
      response.setHeader("Referrer-Policy", "same-origin");
      response.setHeader("Cache-Control", "no-cache");
      content.transferTo(response.getOutputStream());
    }
  }

  private static @Nullable InputStream open(@Nullable String library, String path)
      throws IOException {
    if (library == null) {
      return resource("page" + path);
    }
    try (InputStream pom =
        resource("/META-INF/maven/org.webjars.npm/" + library + "/pom.properties")) {
      if (pom == null) {
        return null;
      }
      Properties jar = new Properties();
      jar.load(pom);
      return resource(
          "/META-INF/resources/webjars/" + library + "/" + jar.getProperty("version") + path);
    }
  }

  private static @Nullable InputStream resource(String name) {
    return PageFiles.class.getResourceAsStream(name);
  }
}
