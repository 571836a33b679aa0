package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.ClusterOptions;
import casebook.cli.option.ConfOption;
import casebook.cli.option.HtmlOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.output.FindingsPrinter;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.commands.ExecutionOptions;
import casebook.commands.check.CheckRequest;
import casebook.commands.check.CheckResult;
import casebook.commands.check.DistributionCheck;
import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.results.ExitStatus;
import casebook.results.Finding;
import casebook.results.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run the Spark cases on a distribution's own jars and SQL defaults, and try each workaround.")
public final class CheckCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();
  @Mixin final ConfOption conf = new ConfOption();
  @Mixin final RunOptions execution = new RunOptions();
  @Mixin final ClusterOptions cluster = new ClusterOptions(execution);
  @Mixin final OutOption out = new OutOption();
  @Mixin final HtmlOption html = new HtmlOption();

  @Parameters(
      arity = "0..1",
      paramLabel = "SPARK_HOME",
      description =
          "A directory with jars/: a Spark distribution, or site-packages/pyspark. With --image, a directory in the image, which is searched for if omitted.")
  @Nullable Path home;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    CaseRepository caseRepository = cases.openRepository(cliEnvironment);
    CaseSelection all = terminal.reportInvalid(caseRepository.select(List.of()));
    ExecutionOptions options = cluster.toExecutionOptions(cliEnvironment);
    CheckResult result =
        DistributionCheck.run(
            new CheckRequest(
                caseRepository.getFixtures(),
                all,
                home,
                conf.settings,
                out.getDirectory(cliEnvironment),
                options));
    Findings findings = result.findings();
    Map<Outcome, List<Finding>> byOutcome = result.groupByOutcome();
    if (json) {
      terminal.printJson(findings);
    } else {
      FindingsPrinter printer = new FindingsPrinter(terminal);
      printer.printHeading("Checked " + findings.to(), findings);
      printer.printSection(
          Style.BAD, "has these bugs", byOutcome.getOrDefault(Outcome.SYMPTOM, List.of()));
      printer.printSection(
          Style.DOUBTFUL,
          "gave neither the symptom nor the right answer",
          byOutcome.getOrDefault(Outcome.OTHER, List.of()));
      printer.printSection(
          Style.DOUBTFUL,
          "could not run",
          byOutcome.getOrDefault(Outcome.COULD_NOT_RUN, List.of()));
      if (options.cluster() != null) {
        printer.printUnsupported(findings.runs());
      }
      printer.printSummary(
          byOutcome.entrySet().stream()
              .map(group -> group.getValue().size() + " " + group.getKey())
              .toList());
    }
    html.write(findings, all.cases(), cases, terminal);
    if (result.isEveryCaseUnsupported()) {
      terminal.printError("nothing was checked: every case is unsupported on " + findings.to());
    }
    return result.getExitStatus();
  }
}
