package sanko.production;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
      Path log = TARGET.resolve("solr-" + version + "-maven.log");
      Process maven =
          new ProcessBuilder(
                  "mvn",
                  "-B",
                  "--file=src/test/solr/pom.xml",
                  "dependency:build-classpath",
                  "-Dsolr.version=" + version,
                  "-Dmdep.outputFile=" + list)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      assertThat(maven.waitFor()).as("Maven's exit status; see %s", log).isZero();
    }
    return Files.readString(list);
  }

  /** Writes a copy of the shipped parser that has another id, and returns that id. */
  static String otherModel(Path file) throws IOException {
    ModelFile.shipped("parser").with("note", new ModelWriter().string("other")).write(file);
    return Sanko.load(file).modelId();
  }
}
