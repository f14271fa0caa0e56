package sanko.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import sanko.io.OrderedPool;

/** Answers each line that is not blank, on all cores and in order. */
final class LineAnswers {
  interface Answerer {
    /** Does all that needs no order, and returns the rest. Lines are numbered from 1. */
    Writing answer(String line, int number);
  }

  interface Writing {
    void run() throws IOException;
  }

  private LineAnswers() {}

  static void answer(BufferedReader lines, Writer out, Answerer answerer) throws IOException {
    try (OrderedPool pool = new OrderedPool()) {
      int count = 0;
      for (String line; (line = lines.readLine()) != null; ) {
        if (!line.isBlank()) {
          String text = line;
          int number = ++count;
          pool.submit(text.length(), () -> unchecked(answerer.answer(text, number)));
        }
        // Someone who types, or a program that waits for each answer, gets it at once.
        if (!lines.ready()) {
          pool.finish();
          out.flush();
        }
      }
      pool.finish();
    }
  }

  private static Runnable unchecked(Writing writing) {
    return () -> {
      try {
        writing.run();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
