package sanko.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/**
 * Progress of a long job, for standard error. A terminal gets a bar that is redrawn in place, and a
 * log gets a line now and then. Thread-safe.
 */
public final class ProgressBar implements AutoCloseable {
  /** The total of a job whose size is not known. */
  public static final long UNKNOWN = -1;

  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final PrintWriter out;
  private final String task;
  private final long total;
  // bin/sanko sets this, since Java cannot tell whether standard error is a terminal.
  private final boolean terminal = Boolean.getBoolean("sanko.terminal");
  private final long intervalNanos = Duration.ofMillis(terminal ? 100 : 10_000).toNanos();
  private final long started = System.nanoTime();
  private long drawn = started;
  private long done;

  public ProgressBar(PrintWriter out, String task, long total) {
    this.out = out;
    this.task = task;
    this.total = total;
  }

  public synchronized void advance(long steps) {
    done += steps;
    long now = System.nanoTime();
    if (now - drawn >= intervalNanos) {
      drawn = now;
      String line = line(done * 1e9 / (now - started));
      out.print(terminal ? CLEAR_LINE + line : line + System.lineSeparator());
      out.flush();
    }
  }

  /** Prints a message on a line of its own. */
  public synchronized void println(String message) {
    erase();
    out.println(message);
    out.flush();
  }

  @Override
  public synchronized void close() {
    erase();
    out.flush();
  }

  private void erase() {
    if (terminal) {
      out.print(CLEAR_LINE);
    }
  }

  private String line(double rate) {
    if (total <= 0) {
      return String.format(Locale.ROOT, "%s %,d (%,.0f a second)", task, done, rate);
    }
    int filled = (int) (WIDTH * Math.min(done, total) / total);
    String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
    return String.format(
        Locale.ROOT, "%s [%s] %,d of %,d (%,.0f a second)", task, bar, done, total, rate);
  }
}
