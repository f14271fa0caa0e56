package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sanko.cli.client.TestCertificate;

/** The command-line archive, unpacked away from the checkout. Closing ends what it started. */
final class Unpacked implements AutoCloseable {
  private final Path workingFolder;
  private final Path root;
  private final List<Process> started = new ArrayList<>();

  Unpacked(Path workingFolder) throws IOException, InterruptedException {
    this.workingFolder = workingFolder;
    root = Files.createDirectory(workingFolder.resolve("with space"));
    String archive = Built.file("sanko-*-cli.tar.gz").toString();
    run("tar", "xzf", archive, "--strip-components=1", "-C", root.toString());
  }

  String path(String name) {
    return root.resolve(name).toString();
  }

  /** What the latest command has printed to standard error. */
  String messages() throws IOException {
    return Files.readString(workingFolder.resolve("messages"));
  }

  /** Runs a command that must succeed, and returns its standard output. */
  String run(String... command) throws IOException, InterruptedException {
    Process process = start(command);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%s", output, messages()).isZero();
    return output;
  }

  Process start(String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(workingFolder.toFile());
    builder.environment().put("XDG_CACHE_HOME", workingFolder.resolve("cache").toString());
    builder.environment().putAll(TestCertificate.ENVIRONMENT);
    builder.environment().put("SANKO_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    Process process = builder.redirectError(workingFolder.resolve("messages").toFile()).start();
    started.add(process);
    return process;
  }

  @Override
  public void close() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }
}
