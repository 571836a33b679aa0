package casebook.cli;

import casebook.cli.command.CommandRegistry;
import casebook.cli.command.Subcommand;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.io.InvalidInputException;
import casebook.io.ProcessSecrets;
import casebook.io.SecretMasker;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code casebook} command. */
@Command(
    name = "casebook",
    description =
        "Runs real data-engine bugs on real engines, to confirm each symptom and each fix.",
    versionProvider = VersionProvider.class,
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:all as claimed, or nothing found",
      "1:a case or a record disagreed, or a bug was found",
      "2:wrong usage, or an invalid case",
      "3:something could not run, and nothing disagreed"
    })
public final class Casebook {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Casebook() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT); // Some locales have other digits, even in the name of an image.
    CliEnvironment cliEnvironment = CliEnvironment.ofProcess();
    if (cliEnvironment.terminal().isLive()) {
      // Ctrl-C would leave the prompt at the end of the live line.
      Runtime.getRuntime().addShutdownHook(new Thread(cliEnvironment.terminal()::close));
    }
    System.exit(run(cliEnvironment, arguments));
  }

  /** Runs a command line, and returns its exit status. */
  @SuppressWarnings("try")
  public static int run(CliEnvironment cliEnvironment, String... arguments) {
    SecretMasker masker =
        SecretMasker.create()
            .withEnvironment(cliEnvironment.host().environment())
            .withArguments(List.of(arguments));
    cliEnvironment.terminal().addSecrets(masker);
    try (ProcessSecrets.Registration unused = ProcessSecrets.register(masker)) {
      return parseAndExecute(cliEnvironment, arguments);
    }
  }

  private static int parseAndExecute(CliEnvironment cliEnvironment, String... arguments) {
    Terminal terminal = cliEnvironment.terminal();
    ExitStatus status = execute(cliEnvironment, arguments);
    if (terminal.out().checkError()) {
      terminal.printError("cannot write to standard output, so the output is incomplete");
      return status.and(ExitStatus.COULD_NOT_RUN).getCode();
    }
    return status.getCode();
  }

  private static ExitStatus execute(CliEnvironment cliEnvironment, String... arguments) {
    Terminal terminal = cliEnvironment.terminal();
    CommandLine commandLine = new CommandLine(new Casebook());
    CommandRegistry.addCommands(commandLine, arguments.length > 0 ? arguments[0] : "");
    commandLine
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
    try {
      CommandLine.ParseResult parsed = commandLine.parseArgs(arguments);
      if (CommandLine.printHelpIfRequested(parsed)) {
        return ExitStatus.OK;
      }
      if (!parsed.hasSubcommand()) {
        commandLine.usage(terminal.err(), commandLine.getColorScheme());
        return ExitStatus.INVALID;
      }
      return ((Subcommand) parsed.subcommand().commandSpec().userObject()).execute(cliEnvironment);
    } catch (CommandLine.ParameterException e) {
      terminal.printError(String.valueOf(e.getMessage()));
      CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err());
      terminal.printNote(
          "See `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
      return ExitStatus.INVALID;
    } catch (InvalidInputException e) {
      terminal.printError(String.valueOf(e.getMessage()));
      return ExitStatus.INVALID;
    } catch (UncheckedIOException | CancellationException e) {
      terminal.printError(String.valueOf(e.getMessage()));
      return ExitStatus.COULD_NOT_RUN;
    } catch (IOException e) {
      terminal.printError(e.toString());
      return ExitStatus.COULD_NOT_RUN;
    } catch (RuntimeException | OutOfMemoryError e) {
      // The JVM's own status for this would be 1, which means that a case disagreed.
      terminal.printError("an internal error, which is a bug in Casebook:");
      terminal.printStackTrace(e);
      return ExitStatus.COULD_NOT_RUN;
    } finally {
      terminal.close();
    }
  }
}
