package sanko.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sanko.Sanko;

/** The option of every command that parses. */
public final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "A parser model from `sanko train`, in place of the shipped one.")
  private @Nullable Path model;

  public boolean isGiven() {
    return model != null;
  }

  @Nullable Path file() {
    return model;
  }

  public Sanko sanko() throws IOException {
    return model == null ? Sanko.load() : Sanko.load(model);
  }
}
