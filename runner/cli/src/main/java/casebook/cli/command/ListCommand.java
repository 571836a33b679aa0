package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.SelectionOptions;
import casebook.cli.output.FindingsPrinter;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.commands.KnownReleases;
import casebook.commands.list.CaseLister;
import casebook.commands.list.ListRequest;
import casebook.commands.list.ListResult;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Release;
import casebook.model.Severity;
import casebook.results.AnswerText;
import casebook.results.ExitStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List the cases, the most severe first.")
public final class ListCommand extends Subcommand {
  private static final int SEVERITY_WIDTH = Severity.WRONG_RESULT.getLabel().length() + 2;

  @Mixin final SelectionOptions selection = new SelectionOptions();

  @Option(
      names = "--affects",
      paramLabel = "RELEASE",
      description = "Only cases recorded with their symptom on a release, such as spark:3.5.10.")
  @Nullable String affects;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) {
    CaseRepository repository = selection.cases.openRepository(cliEnvironment);
    CaseSelection selectedCases = selection.select(repository, terminal);
    Release release =
        affects == null ? null : KnownReleases.parse(repository, affects, selectedCases.cases());
    ListResult result = CaseLister.listCases(new ListRequest(selectedCases.cases(), release));
    if (result.unmeasuredCount() > 0) {
      terminal.printNote(
          "Unmeasured on %1$s: %2$s. `casebook matrix --on %1$s` runs them."
              .formatted(release, Terminal.formatCount(result.unmeasuredCount(), "case")));
    }
    if (json) {
      terminal.printJson(result.toDocument());
    } else {
      printCases(result.cases(), terminal);
    }
    return ExitStatus.ofInvalid(selectedCases.invalid());
  }

  private static void printCases(List<Case> cases, Terminal terminal) {
    int idWidth = Terminal.computeColumnWidth(cases.stream().map(Case::id));
    int engineWidth =
        Terminal.computeColumnWidth(cases.stream().map(testCase -> testCase.getEngine().name()));
    for (Case testCase : cases) {
      terminal.printLine(
          terminal.applyStyle(Style.STRONG, Terminal.pad(testCase.id(), idWidth))
              + terminal.applyStyle(Style.FAINT, Terminal.pad(testCase.getEngine(), engineWidth))
              + FindingsPrinter.paintSeverity(testCase.getSeverity(), SEVERITY_WIDTH, terminal)
              + AnswerText.escapeControlCharacters(testCase.title()).replace('\n', ' '));
    }
  }
}
