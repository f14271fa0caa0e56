package sanko.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code sanko}. It returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  @Spec
  CommandSpec spec;

  /** For data. */
  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** For progress and messages. */
  final PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
