package sanko.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.LongToDoubleFunction;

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
  private final LongToDoubleFunction share;
  // bin/sanko sets this, since Java cannot tell whether standard error is a terminal.
  private final boolean terminal = Boolean.getBoolean("sanko.terminal");
  private final long intervalNanos = Duration.ofMillis(terminal ? 100 : 10_000).toNanos();
  private final long started = System.nanoTime();
  private long drawn = started;
  private long done;

  public ProgressBar(PrintWriter out, String task, long total) {
    this(out, task, (long steps) -> total > 0 ? (double) steps / total : UNKNOWN);
  }

  /** For a job that knows what share of it is done, from 0 to 1, but not its number of steps. */
  public ProgressBar(PrintWriter out, String task, DoubleSupplier share) {
    this(out, task, (long steps) -> share.getAsDouble());
  }

  private ProgressBar(PrintWriter out, String task, LongToDoubleFunction share) {
    this.out = out;
    this.task = task;
    this.share = share;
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
    String steps = String.format(Locale.ROOT, "%,d (%,.0f a second)", done, rate);
    double part = Math.min(1, share.applyAsDouble(done));
    if (part <= 0) {
      return task + " " + steps;
    }
    int filled = (int) (WIDTH * part);
    String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
    return task + " [" + bar + "] " + (int) (100 * part) + "% " + steps;
  }
}
