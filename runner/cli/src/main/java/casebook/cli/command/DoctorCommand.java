package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.commands.doctor.DoctorRequest;
import casebook.commands.doctor.DoctorResult;
import casebook.commands.doctor.HostChecker;
import casebook.model.CaseSelection;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Check this machine: JDKs, Maven's settings, the cache and the cases. It downloads nothing.")
public final class DoctorCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    CaseSelection selection =
        terminal.reportInvalid(cases.openRepository(cliEnvironment).select(List.of()));
    DoctorResult result = HostChecker.check(new DoctorRequest(cliEnvironment.host(), selection));
    for (DoctorResult.Check check : result.checks()) {
      terminal.printLine(
          terminal.applyStyle(
                  check.ok() ? Style.GOOD : Style.BAD, check.ok() ? "ok       " : "problem  ")
              + Terminal.pad(check.name(), 14)
              + check.detail());
    }
    terminal.printJson(result);
    return result.computeExitStatus().and(ExitStatus.ofInvalid(selection.invalid()));
  }
}
