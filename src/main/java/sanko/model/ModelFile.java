package sanko.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.CRC32;
import sanko.SankoException;

/**
 * An immutable set of named binary sections. On disk: "SANKO", the format version, each section's
 * name and bytes, and a CRC-32 of all that.
 */
public final class ModelFile {
  public static final ModelFile EMPTY = new ModelFile("model", Map.of());

  private static final byte[] MAGIC = "SANKO".getBytes(UTF_8);
  private static final int VERSION = 1;
  private static final int MAX_MEGABYTES = 256;

  private final String name;
  private final Map<String, byte[]> sections;

  private ModelFile(String name, Map<String, byte[]> sections) {
    this.name = name;
    this.sections = new TreeMap<>(sections);
  }

  /** A model from the jar, such as "parser" for models/parser.sanko. */
  public static ModelFile shipped(String model) {
    String name = model + ".sanko";
    try (InputStream in = ModelFile.class.getResourceAsStream("/sanko/models/" + name)) {
      if (in == null) {
        throw new SankoException(name + ": missing from this build");
      }
      return read(in, name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ModelFile read(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new SankoException(path + ": a folder, not a model file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      return read(in, path.toString());
    }
  }

  /** Reads and checks a model; the name is for messages. */
  public static ModelFile read(InputStream in, String name) throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw new SankoException(name + ": not a Sanko model");
    }
    int version = in.read();
    if (version > VERSION) {
      throw new SankoException(
          name + ": model format " + version + " needs a later Sanko; this one reads " + VERSION);
    }
    byte[] body = in.readNBytes(MAX_MEGABYTES << 20);
    if (in.read() >= 0) {
      throw new SankoException(name + ": a model may have at most " + MAX_MEGABYTES + " MB");
    }
    int end = body.length - Integer.BYTES;
    if (version != VERSION || end < 0 || checksum(body, end) != ByteBuffer.wrap(body).getInt(end)) {
      throw new SankoException(name + ": damaged model: cut short or changed since it was written");
    }
    return new ModelFile(name, decode(name, body, ModelFile::sections));
  }

  private static Map<String, byte[]> sections(ModelReader in) {
    Map<String, byte[]> sections = new TreeMap<>();
    for (int left = in.count(); left > 0; left--) {
      sections.put(in.string(), in.bytes());
    }
    return sections;
  }

  private static <T> T decode(String name, byte[] bytes, Function<ModelReader, T> reader) {
    try {
      return reader.apply(new ModelReader(bytes));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new SankoException(name + ": damaged model: its contents are inconsistent", e);
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  public String name() {
    return name;
  }

  public boolean has(String section) {
    return sections.containsKey(section);
  }

  /** Decodes one section. The reader signals nonsense by an IllegalArgumentException. */
  public <T> T get(String section, Function<ModelReader, T> reader) {
    byte[] bytes = sections.get(section);
    if (bytes == null) {
      throw new SankoException(name + ": another kind of model: it has no " + section);
    }
    return decode(name, bytes, reader);
  }

  /** A copy with one section added or replaced. */
  public ModelFile with(String section, ModelWriter contents) {
    ModelFile copy = new ModelFile(name, sections);
    copy.sections.put(section, contents.toByteArray());
    return copy;
  }

  /** Eight hexadecimal digits that tell this model's contents from another's. */
  public String id() {
    CRC32 crc = new CRC32();
    for (byte[] section : sections.values()) {
      crc.update(section);
    }
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  public byte[] toByteArray() {
    ModelWriter out = new ModelWriter().number(sections.size());
    sections.forEach((section, bytes) -> out.string(section).bytes(bytes));
    byte[] body = out.toByteArray();
    return ByteBuffer.allocate(MAGIC.length + 1 + body.length + Integer.BYTES)
        .put(MAGIC)
        .put((byte) VERSION)
        .put(body)
        .putInt(checksum(body, body.length))
        .array();
  }

  /** Replaces the file in one step, so that a killed run leaves the earlier model whole. */
  public void write(Path path) throws IOException {
    Path partial = path.resolveSibling(path.getFileName() + ".partial");
    Files.createDirectories(path.toAbsolutePath().getParent());
    Files.write(partial, toByteArray());
    Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
  }
}
