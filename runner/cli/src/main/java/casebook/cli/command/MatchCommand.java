package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.MatchPrinter;
import casebook.cli.output.Terminal;
import casebook.commands.match.LogMatchResult;
import casebook.commands.match.LogMatcher;
import casebook.commands.match.MatchRequest;
import casebook.model.CaseSelection;
import casebook.results.ExitStatus;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Find the stack traces in a log, and name the known bugs that they show.")
public final class MatchCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();

  @Parameters(
      paramLabel = "LOG",
      arity = "0..1",
      description =
          "A log file, which may be compressed or an archive. Default, or -: standard input.")
  String log = "-";

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) {
    CaseSelection selection =
        terminal.reportInvalid(cases.openRepository(cliEnvironment).select(List.of()));
    Path logFile = log.equals("-") ? null : Path.of(log);
    LogMatchResult result =
        LogMatcher.matchLog(new MatchRequest(selection.cases(), logFile, cliEnvironment.input()));
    terminal.printJson(result);
    new MatchPrinter(terminal).print(result);
    return ExitStatus.ofInvalid(selection.invalid());
  }
}
