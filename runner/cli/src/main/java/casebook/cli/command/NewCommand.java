package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.NewCasePrinter;
import casebook.cli.output.Terminal;
import casebook.commands.author.CaseCreator;
import casebook.commands.author.NewCaseRequest;
import casebook.results.ExitStatus;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make a case to edit. `record` then fills in its two answers.")
public final class NewCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();

  @Parameters(paramLabel = "ID", description = "The new case's id, such as join-drops-null-keys.")
  String id = "";

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "What goes wrong. Default: the id, in words.")
  @Nullable String title;

  @Option(
      names = "--engine",
      paramLabel = "E",
      description = "Default: that of the releases, or else spark.")
  @Nullable String engineName;

  @Option(
      names = "--failing",
      paramLabel = "RELEASE",
      description = "Such as spark:3.5.0. Default: the release before the fixed one.")
  @Nullable String failing;

  @Option(
      names = "--fixed",
      paramLabel = "RELEASE",
      description = "Default: the newest known release.")
  @Nullable String fixed;

  @Option(names = "--java", description = "Write Repro.java, also where the engine runs SQL.")
  boolean useJava;

  @Option(
      names = "--code",
      description = "Make a code case: one release, with sources in failing/ and fixed/.")
  boolean isCodeCase;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    NewCaseRequest request =
        new NewCaseRequest(
            cliEnvironment.home(),
            cases.directory,
            id,
            title,
            engineName,
            failing,
            fixed,
            useJava,
            isCodeCase);
    new NewCasePrinter(terminal).print(CaseCreator.createCase(request), cases.directory);
    return ExitStatus.OK;
  }
}
