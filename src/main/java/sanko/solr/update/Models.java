package sanko.solr.update;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.apache.lucene.util.ResourceLoader;

/**
 * Users' models, each held once on a node however many cores use it, and no longer than they do.
 */
final class Models {
  private static final Map<List<Object>, WeakReference<Object>> LOADED = new HashMap<>();

  private Models() {}

  /** Known by content, so that a core's reload picks up a file that was replaced. */
  static synchronized <T> T load(
      ResourceLoader loader, String name, Class<T> type, Reader<T> reader) throws IOException {
    byte[] bytes;
    try (InputStream in = loader.openResource(name)) {
      bytes = in.readAllBytes();
    }
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    List<Object> key = List.of(type, name, bytes.length, checksum.getValue());
    LOADED.values().removeIf(held -> held.get() == null);
    WeakReference<Object> held = LOADED.get(key);
    Object model = held == null ? null : held.get();
    if (model == null) {
      model = reader.read(new ByteArrayInputStream(bytes), name);
      LOADED.put(key, new WeakReference<>(model));
    }
    return type.cast(model);
  }

  /** Makes a model of a file's content. */
  interface Reader<T> {
    T read(InputStream content, String name) throws IOException;
  }
}
