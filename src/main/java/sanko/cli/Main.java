package sanko.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import sanko.SankoException;

/** The {@code sanko} command. */
@Command(
    name = "sanko",
    description = "Citation indexing for Apache Solr.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  /** In the order of the help. The class of command "parse" is ParseCommand. */
  private static final List<String> COMMANDS =
      List.of(
          // Solr
          "serve",
          "index",
          "links",
          "install",
          "doctor",
          "backfill",
          // References
          "parse",
          "extract",
          "match",
          // Models
          "train",
          "train-finder",
          "train-parser",
          "evaluate",
          "label",
          "embed",
          "experiment",
          "lexicons");

  private Main() {}

  public static void main(String[] args) {
    try {
      System.exit(commandLine(args).execute(args));
    } catch (OutOfMemoryError e) {
      System.err.printf(
          "sanko: out of memory at %d MB; allow more with SANKO_JAVA_OPTS=-XmxSIZE%n",
          Runtime.getRuntime().maxMemory() >> 20);
      System.exit(1);
    }
  }

  /** Loads only the command that the arguments name, since loading all of them is slow. */
  static CommandLine commandLine(String... args) {
    CommandLine sanko = new CommandLine(new Main());
    boolean named = args.length > 0 && COMMANDS.contains(args[0]);
    for (String name : named ? List.of(args[0]) : COMMANDS) {
      sanko.addSubcommand(name, commandClass(name));
    }
    return sanko
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(StandardOutput.open())
        .setExecutionExceptionHandler(Main::report);
  }

  private static Class<?> commandClass(String name) {
    StringBuilder capitalised = new StringBuilder();
    for (String word : name.split("-", -1)) {
      capitalised.append(word.substring(0, 1).toUpperCase(Locale.ROOT)).append(word.substring(1));
    }
    try {
      return Class.forName("sanko.cli." + capitalised + "Command");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static int report(Exception thrown, CommandLine command, ParseResult parsed)
      throws Exception {
    Throwable fault = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
    String message;
    if (fault instanceof NoSuchFileException missing) {
      message = missing.getFile() + ": no such file or folder";
    } else if (fault instanceof AccessDeniedException denied) {
      message = denied.getFile() + ": permission denied";
    } else if (fault instanceof FileAlreadyExistsException taken) {
      message = taken.getFile() + ": a file, where a folder is needed";
    } else if (fault instanceof SankoException || fault instanceof IOException) {
      message = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
    } else {
      throw thrown;
    }
    command.getErr().println("sanko: " + message);
    command.getErr().flush();
    return 1;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"sanko " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
