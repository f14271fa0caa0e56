package sanko.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sanko.Sanko;
import sanko.model.ModelFile;
import sanko.model.ModelWriter;

/** What Maven has built or fetched. */
final class Built {
  private static final Path TARGET = Path.of("target").toAbsolutePath();

  private Built() {}

  static Path file(String glob) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(TARGET, glob)) {
      return files.iterator().next();
    }
  }

  /** The class path of one version of Solr alone. */
  static String plainSolr(String version) throws IOException, InterruptedException {
    Path list = TARGET.resolve("solr-" + version + "-classpath.txt");
    if (Files.notExists(list)) {
      maven(
          "--file=src/test/solr/pom.xml",
          "dependency:build-classpath",
          "-Dsolr.version=" + version,
          "-Dmdep.outputFile=" + list);
    }
    return Files.readString(list);
  }

  /** Fetches one jar, without what it depends on. */
  static Path jar(String group, String artifact, String version)
      throws IOException, InterruptedException {
    Path jar = TARGET.resolve("fetched").resolve(artifact + "-" + version + ".jar");
    if (Files.notExists(jar)) {
      maven(
          "dependency:copy",
          "-Dartifact=" + String.join(":", group, artifact, version),
          "-DoutputDirectory=" + jar.getParent());
    }
    return jar;
  }

  private static void maven(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("mvn", "-B"));
    command.addAll(List.of(arguments));
    Process maven = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(maven.getInputStream().readAllBytes(), UTF_8);
    assertThat(maven.waitFor()).as(output).isZero();
  }

  /** Writes a copy of the shipped parser that has another id, and returns that id. */
  static String otherModel(Path file) throws IOException {
    ModelFile.shipped("parser").with("note", new ModelWriter().string("other")).write(file);
    return Sanko.load(file).modelId();
  }
}
