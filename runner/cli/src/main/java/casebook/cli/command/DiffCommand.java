package casebook.cli.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.ConfOption;
import casebook.cli.option.HtmlOption;
import casebook.cli.option.NoClusterOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.output.FindingsPrinter;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.commands.diff.DiffRequest;
import casebook.commands.diff.DiffResult;
import casebook.commands.diff.DiffRunner;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.model.Release;
import casebook.results.Change;
import casebook.results.ExitStatus;
import casebook.results.Findings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List what going from one release to another fixes, brings in, leaves and changes.")
public final class DiffCommand extends Subcommand {
  @Mixin final CasesOption casesOption = new CasesOption();
  @Mixin final ConfOption confOption = new ConfOption();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final NoClusterOption noClusterOption = new NoClusterOption();
  @Mixin final OutOption outOption = new OutOption();
  @Mixin final HtmlOption htmlOption = new HtmlOption();

  @Parameters(
      index = "0",
      paramLabel = "FROM",
      description = "The release in use, such as spark:3.5.10.")
  String sourceRelease = "";

  @Parameters(index = "1", paramLabel = "TO", description = "The target, such as spark:4.1.0.")
  String targetRelease = "";

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    CaseRepository repository = casesOption.openRepository(environment);
    Release source = repository.getFixtures().parseRelease(sourceRelease);
    Release target = repository.getFixtures().parseRelease(targetRelease);
    CaseSelection selection = terminal.reportInvalid(repository.select(List.of()));
    DiffResult result =
        DiffRunner.run(
            new DiffRequest(
                selection,
                source,
                target,
                confOption.settings,
                () -> outOption.getDirectory(environment),
                runOptions.toExecutionOptions(environment)));
    if (json) {
      terminal.printJson(result.findings());
    } else {
      printFindings(result.findings(), new FindingsPrinter(terminal));
    }
    htmlOption.write(result.findings(), selection.cases(), casesOption, terminal);
    return result.exitStatus();
  }

  private static void printFindings(Findings findings, FindingsPrinter printer) {
    printer.printHeading("From " + findings.from() + " to " + findings.to(), findings);
    List<String> counts = new ArrayList<>();
    findings.cases().stream()
        .collect(groupingBy(finding -> requireNonNull(finding.change()), TreeMap::new, toList()))
        .forEach(
            (change, group) -> {
              counts.add(group.size() + " " + change.getLabel());
              if (change != Change.UNAFFECTED) {
                printer.printSection(getStyle(change), change.getLabel(), group);
              }
            });
    printer.printSummary(counts);
  }

  private static Style getStyle(Change change) {
    if (change == Change.FIXED) {
      return Style.GOOD;
    }
    return change.compareTo(Change.STILL_THERE) < 0 ? Style.BAD : Style.DOUBTFUL;
  }
}
