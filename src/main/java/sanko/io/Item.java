package sanko.io;

import java.util.function.Supplier;
import sanko.SankoException;
import sanko.document.Publication;

/**
 * One document or record that has yet to be read.
 *
 * @param reader throws a {@link SankoException} that names the input, if it is unreadable
 */
record Item(String id, long bytes, Supplier<Publication> reader) {

  static Item failed(String id, String message) {
    return new Item(
        id,
        0,
        () -> {
          throw new SankoException(message);
        });
  }
}
