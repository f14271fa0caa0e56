package sanko.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import sanko.normalize.Reference;

/** Writes references one by one in some {@link Format}. Not thread-safe. */
public final class ReferenceWriter implements Closeable {
  /** Renders the reference with a number, which counts from 1. */
  interface Renderer {
    String render(Reference reference, int number);
  }

  private final Writer out;
  private final Renderer renderer;
  private int count;

  ReferenceWriter(Writer out, Renderer renderer) {
    this.out = out;
    this.renderer = renderer;
  }

  public void write(Reference reference) throws IOException {
    out.write(renderer.render(reference, ++count));
  }

  /** Flushes the output and leaves it open. */
  @Override
  public void close() throws IOException {
    out.flush();
  }
}
