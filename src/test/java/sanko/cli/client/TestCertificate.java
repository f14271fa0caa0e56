package sanko.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** A self-signed certificate for 127.0.0.1, in a key store and as PEM. */
public record TestCertificate(Path keys, Path pem) {
  public static final String PASSWORD = "secret";
  public static final Map<String, String> ENVIRONMENT =
      Map.of("SANKO_CLIENT_CERT_PASSWORD", PASSWORD);

  public static TestCertificate create(Path folder) throws IOException, InterruptedException {
    var made = new TestCertificate(folder.resolve("keys.p12"), folder.resolve("authority.pem"));
    made.keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-ext", "san=ip:127.0.0.1");
    made.keytool("-exportcert", "-rfc", "-file", made.pem.toString());
    return made;
  }

  /** The options of the command line that trust it and identify with it. */
  public List<String> options() {
    return List.of("--ca-cert=" + pem, "--client-cert=" + keys);
  }

  /** The connection that a command makes of its environment and options. */
  public static SolrConnection connect(Map<String, String> environment, List<String> options)
      throws IOException {
    return CommandLine.populateCommand(new SolrOption(), options.toArray(String[]::new))
        .connect(environment);
  }

  private void keytool(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/keytool"));
    command.addAll(List.of(arguments));
    command.addAll(List.of("-keystore", keys.toString(), "-storepass", PASSWORD));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
  }
}
