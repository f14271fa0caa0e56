package sanko.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sanko.SankoException;

/** The options of every command that talks to Solr. Secrets never come from an argument. */
public final class SolrOption {
  @Option(
      names = "--solr",
      paramLabel = "URL",
      description = "A core or collection, such as http://localhost:8983/solr/library.")
  private @Nullable String url;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description =
          "Solr user (default: SANKO_SOLR_USER). The password comes from --password-file,"
              + " SANKO_SOLR_PASSWORD or a prompt. Set SANKO_SOLR_TOKEN for a bearer token.")
  private @Nullable String user;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "A file whose first line is the user's password.")
  private @Nullable Path passwordFile;

  @Option(
      names = "--ca-cert",
      paramLabel = "PEM",
      description = "Trust these certificates instead of Java's own.")
  private @Nullable Path authorities;

  @Option(
      names = "--client-cert",
      paramLabel = "P12",
      description = "A key store to identify with. Its password is in SANKO_CLIENT_CERT_PASSWORD.")
  private @Nullable Path identity;

  @Option(
      names = "--retry-seconds",
      paramLabel = "N",
      description = "How long to retry a busy or restarting server (default: ${DEFAULT-VALUE}).")
  private int retrySeconds = 60;

  /** Whether {@code --solr} was given. */
  public boolean isGiven() {
    return url != null;
  }

  /** The connection that the options describe. It has sent nothing yet. */
  public SolrConnection connect() throws IOException {
    return connect(System.getenv());
  }

  SolrConnection connect(Map<String, String> environment) throws IOException {
    if (url == null) {
      throw new SankoException("give --solr URL, such as http://localhost:8983/solr/library");
    }
    HttpClient.Builder http = HttpClient.newBuilder();
    if (authorities != null || identity != null) {
      String password = environment.getOrDefault("SANKO_CLIENT_CERT_PASSWORD", "");
      http.sslContext(Tls.context(authorities, identity, password.toCharArray()));
    }
    return new SolrConnection(
        CoreUrl.parse(url),
        new Transport(http, authorization(environment), Duration.ofSeconds(retrySeconds)));
  }

  private @Nullable String authorization(Map<String, String> environment) throws IOException {
    String name = user != null ? user : environment.get("SANKO_SOLR_USER");
    if (name != null) {
      byte[] credentials = (name + ":" + password(name, environment)).getBytes(UTF_8);
      return "Basic " + Base64.getEncoder().encodeToString(credentials);
    }
    if (passwordFile != null) {
      throw new SankoException("--password-file needs --user or SANKO_SOLR_USER");
    }
    String token = environment.get("SANKO_SOLR_TOKEN");
    return token == null ? null : "Bearer " + token.strip();
  }

  @SuppressWarnings("SystemConsoleNull") // It can be null on Java 17, and again from 25.
  private String password(String name, Map<String, String> environment) throws IOException {
    if (passwordFile != null) {
      return Files.readString(passwordFile).lines().findFirst().orElse("");
    }
    String password = environment.get("SANKO_SOLR_PASSWORD");
    if (password != null) {
      return password;
    }
    Console console = System.console();
    char[] typed = console == null ? null : console.readPassword("Solr password for %s: ", name);
    if (typed == null) {
      throw new SankoException(
          "no password for " + name + ": set SANKO_SOLR_PASSWORD or give --password-file");
    }
    return new String(typed);
  }
}
