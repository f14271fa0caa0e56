package sanko.train;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import sanko.SankoException;
import sanko.crf.Features;
import sanko.model.HashedTable;
import third_party.org.chokkan.crfsuite.Attribute;
import third_party.org.chokkan.crfsuite.Item;
import third_party.org.chokkan.crfsuite.ItemSequence;

/** Loads jcrfsuite's native library, and translates features for it. */
public final class CrfSuite {
  private static final Map<String, String> PLATFORMS =
      Map.of(
          "Linux amd64",
          "Linux/amd64",
          "Mac x86_64",
          "Mac/x86_64",
          "Windows amd64",
          "Windows/amd64");
  private static final int RADIX = Character.MAX_RADIX;

  private static boolean loaded;

  private CrfSuite() {}

  /** Does what jcrfsuite's own loader cannot on Java 17. */
  public static synchronized void load() {
    if (loaded) {
      return;
    }
    String platform =
        System.getProperty("os.name").replaceAll(" .*", "") + " " + System.getProperty("os.arch");
    String folder = PLATFORMS.get(platform);
    if (folder == null) {
      throw new SankoException(
          "jcrfsuite has no binary for "
              + platform
              + ": train with an x86-64 Java and copy the model file here, where parsing works");
    }
    String name = System.mapLibraryName("crfsuite");
    try (InputStream in = Item.class.getResourceAsStream("/crfsuite-0.12/" + folder + "/" + name)) {
      Path library = Files.createTempDirectory("sanko").resolve(name);
      library.toFile().getParentFile().deleteOnExit();
      library.toFile().deleteOnExit();
      Files.copy(in, library);
      System.load(library.toString());
      loaded = true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A sequence as jcrfsuite's trainer and tagger take it. The caller deletes it. */
  public static ItemSequence items(Features features) {
    return items(features.byPosition());
  }

  static ItemSequence items(long[][] hashesByPosition) {
    load();
    ItemSequence sequence = new ItemSequence();
    Item item = new Item();
    Attribute attribute = new Attribute();
    for (long[] hashes : hashesByPosition) {
      item.clear();
      for (long hash : hashes) {
        attribute.setAttr(Long.toString(HashedTable.key(hash), RADIX));
        item.add(attribute);
      }
      sequence.add(item);
    }
    attribute.delete();
    item.delete();
    return sequence;
  }

  /** A hash that tables cannot tell from the one that an attribute was named after. */
  static long hashOf(String attribute) {
    return HashedTable.hashOf(Long.parseLong(attribute, RADIX));
  }
}
