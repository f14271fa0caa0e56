package sanko.web;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;

/** The folder of the embedded Solr: the core's configuration and index, and the log. */
public final class SolrHome implements Closeable {
  public static final String CORE = "library";

  private final Path folder;
  private final boolean temporary;
  private final FileChannel lock;

  /** Opens or creates a home. With no folder, it is a temporary one that closing deletes. */
  public SolrHome(@Nullable Path chosen) throws IOException {
    temporary = chosen == null;
    if (chosen != null && Files.isRegularFile(chosen)) {
      throw new SankoException("--home " + chosen + " is a file, not a folder");
    }
    folder = chosen == null ? Files.createTempDirectory("sanko-") : chosen.toAbsolutePath();
    Files.createDirectories(folder.resolve(CORE));
    lock = FileChannel.open(folder.resolve("sanko.lock"), CREATE, WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new SankoException(folder + " is in use by another sanko serve");
    }
    refreshConfiguration();
    writeIfAbsent(folder.resolve("solr.xml"), "<solr/>\n");
    writeIfAbsent(folder.resolve(CORE).resolve("core.properties"), "name=" + CORE + "\n");
  }

  public Path folder() {
    return folder;
  }

  /** The core's {@code conf} folder. Each start renews the files that the user has not edited. */
  public Path configuration() {
    return folder.resolve(CORE).resolve("conf");
  }

  /** Sends Solr's and Jetty's warnings to {@code logs/solr.log}. Call it before anything logs. */
  public void captureLog() {
    System.setProperty("solr.log.dir", folder.resolve("logs").toString());
    System.setProperty("log4j2.configurationFile", resource("log4j2.xml").toString());
    // Jersey and Lucene would print notes on their own start-up to the terminal.
    LogManager.getLogManager().reset();
  }

  private void refreshConfiguration() throws IOException {
    URI shipped = resource("/sanko/solr-config/conf/solrconfig.xml");
    try (FileSystem unusedJar =
        shipped.getScheme().equals("jar") ? FileSystems.newFileSystem(shipped, Map.of()) : null) {
      Path source = Objects.requireNonNull(Path.of(shipped).getParent());
      try (Stream<Path> files = Files.walk(source)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          refresh(source.relativize(file).toString(), Files.readAllBytes(file));
        }
      }
    }
  }

  private void refresh(String name, byte[] content) throws IOException {
    Path live = configuration().resolve(name);
    Path asShipped = folder.resolve(CORE).resolve("conf.shipped").resolve(name);
    if (Files.notExists(live) || (Files.exists(asShipped) && Files.mismatch(live, asShipped) < 0)) {
      for (Path copy : List.of(live, asShipped)) {
        PathUtils.createParentDirectories(copy);
        Files.write(copy, content);
      }
    }
  }

  private static void writeIfAbsent(Path file, String content) throws IOException {
    if (Files.notExists(file)) {
      Files.writeString(file, content);
    }
  }

  private static URI resource(String name) {
    return URI.create(Objects.requireNonNull(SolrHome.class.getResource(name), name).toString());
  }

  @Override
  public void close() throws IOException {
    lock.close();
    if (temporary && Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
  }
}
