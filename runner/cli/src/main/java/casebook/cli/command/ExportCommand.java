package casebook.cli.command;

import static java.util.Objects.requireNonNullElse;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.output.Terminal;
import casebook.cli.output.VerdictPrinter;
import casebook.commands.export.CaseExporter;
import casebook.commands.export.ExportRequest;
import casebook.commands.export.ExportResult;
import casebook.model.Case;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Confirm a case, and write it as a Maven project that needs no Casebook, with a bug report.")
public final class ExportCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();
  @Mixin final RunOptions execution = new RunOptions();
  @Mixin final OutOption out = new OutOption();

  @Parameters(paramLabel = "CASE", description = "A case's id.")
  String id = "";

  @Option(
      names = "--to",
      paramLabel = "DIR",
      description = "The new project's directory. Default: ./CASE-repro.")
  @Nullable Path projectDirectory;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    Case testCase = cases.openRepository(cliEnvironment).get(id);
    ExportRequest request =
        new ExportRequest(
            testCase,
            requireNonNullElse(projectDirectory, Path.of(testCase.id() + "-repro")),
            out.getDirectory(cliEnvironment),
            execution.toExecutionOptions(cliEnvironment));
    ExportResult result = CaseExporter.exportCase(request, new VerdictPrinter(terminal)::print);
    if (result.projectDirectory() == null) {
      terminal.printError("nothing was exported, because the case is not confirmed");
    } else {
      printInstructions(result, terminal);
    }
    terminal.printJson(result);
    return result.results().computeExitStatus();
  }

  private static void printInstructions(ExportResult result, Terminal terminal) {
    terminal.printLines(
        "",
        List.of(
            "",
            "Wrote " + result.projectDirectory() + ". In that directory:",
            "  mvn                shows the bug, as a failing test",
            "  mvn -Dside=fixed   passes",
            "The text of a bug report is in " + result.reportFile() + "."));
    if (result.hasData()) {
      terminal.printLine(
          "The project holds a copy of the case's data: check it before you publish it.");
    }
    result.secretNotes().forEach(terminal::printNote);
  }
}
