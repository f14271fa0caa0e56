package sanko.web;

import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;

/**
 * Keeps other sites that are open in the user's browser away from the server. Solr acts on plain
 * GET requests ({@code admin/cores?action=UNLOAD}), so checking the origin of POSTs is not enough.
 * Outside {@code /solr}, a GET must change nothing.
 */
final class CrossSiteGuard extends HandlerWrapper {
  /** Any other name may be a foreign one that was rebound to this machine's address. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private static final Pattern SOLR_READ =
      Pattern.compile("/solr/[^/]+/(select|query|get|schema|config)");

  private enum Sender {
    /** Our own page, or a program such as curl. */
    TRUSTED,
    /** A typed address, but also the redirect that follows one. */
    ADDRESS_BAR,
    OTHER_SITE
  }

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("X-Frame-Options", "DENY");
    if (!LOCAL_HOST.matcher(header(request, "Host")).matches()) {
      refuse(base, response, "This server answers only as localhost or 127.0.0.1.");
    } else if (!isAllowed(path, request)) {
      refuse(base, response, "Only Sanko's own page, or a program such as curl, may ask this.");
    } else {
      super.handle(path, base, request, response);
    }
  }

  private static boolean isAllowed(String path, HttpServletRequest request) {
    boolean reads = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
    boolean page = !path.startsWith("/solr");
    return switch (sender(request)) {
      case TRUSTED -> true;
      case ADDRESS_BAR -> reads && (page || SOLR_READ.matcher(path).matches());
      case OTHER_SITE -> reads && page && header(request, "Sec-Fetch-Dest").equals("document");
    };
  }

  private static Sender sender(HttpServletRequest request) {
    String self = "http://" + header(request, "Host");
    String origin = header(request, "Origin");
    if (!origin.isEmpty() && !origin.equalsIgnoreCase(self)) {
      return Sender.OTHER_SITE;
    }
    String site = header(request, "Sec-Fetch-Site");
    if (!site.isEmpty()) {
      return switch (site) {
        case "same-origin" -> Sender.TRUSTED;
        case "none" -> Sender.ADDRESS_BAR;
        default -> Sender.OTHER_SITE;
      };
    }
    // Older browsers send no Sec-Fetch-Site, but all of them call themselves "Gecko" or like it.
    String referrer = header(request, "Referer");
    if (!origin.isEmpty() || referrer.startsWith(self + "/")) {
      return Sender.TRUSTED;
    }
    if (!referrer.isEmpty()) {
      return Sender.OTHER_SITE;
    }
    return header(request, "User-Agent").contains("Gecko") ? Sender.ADDRESS_BAR : Sender.TRUSTED;
  }

  private static String header(HttpServletRequest request, String name) {
    return Objects.requireNonNullElse(request.getHeader(name), "");
  }

  private static void refuse(Request base, HttpServletResponse response, String reason)
      throws IOException {
    base.setHandled(true);
    response.setStatus(HttpServletResponse.SC_FORBIDDEN);
    response.setContentType("text/plain;charset=utf-8");
    response.getWriter().println(reason);
  }
}
