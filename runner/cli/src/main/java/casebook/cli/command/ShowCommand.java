package casebook.cli.command;

import static java.util.Objects.requireNonNull;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.commands.show.CaseDetailsLoader;
import casebook.commands.show.ShowRequest;
import casebook.commands.show.ShowResult;
import casebook.model.Case;
import casebook.results.Advice;
import casebook.results.AnswerText;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Show a case: its claim, releases, script, fix and README.")
public final class ShowCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();

  @Parameters(
      paramLabel = "CASE",
      description = "A case's id, or an upstream ticket such as SPARK-23649, or its URL.")
  String name = "";

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) {
    ShowResult result =
        CaseDetailsLoader.loadDetails(new ShowRequest(cases.openRepository(cliEnvironment), name));
    if (json) {
      terminal.printJson(result.toDocument());
    } else {
      result.cases().forEach(details -> printCase(details, terminal));
    }
    return ExitStatus.OK;
  }

  private static void printCase(ShowResult.CaseDetails details, Terminal terminal) {
    Case testCase = details.testCase();
    CaseResult description = details.description();
    terminal.printLine(
        terminal.applyStyle(Style.STRONG, testCase.id())
            + ": "
            + AnswerText.escapeControlCharacters(description.title()));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("upstream", String.join(", ", description.upstream()));
    properties.put("tags", String.join(", ", testCase.tags()));
    properties.put("failing", testCase.getFailingSide().release().toString());
    properties.put(
        testCase.isRegression() ? "before the regression" : "fixed",
        testCase.getFixedSide().release()
            + (testCase.isReleaseCase() ? "" : ", with the fix below"));
    properties.put("only with", Advice.formatSettings(description.conf()));
    details
        .releasesByOutcome()
        .forEach((outcome, releases) -> properties.put(outcome + " on", releases));
    if (details.staleReason() != null) {
      properties.put(
          "record",
          details.staleReason() + "; run `casebook matrix --record " + testCase.id() + "`");
    }
    properties.put("related", String.join(", ", testCase.related()));
    properties.put("directory", testCase.directory().toString());
    terminal.printProperties(properties);

    CaseFiles files = requireNonNull(description.files());
    printSection("Symptom", AnswerText.formatLines(description.symptom()), terminal);
    printSection("Right answer", AnswerText.formatLines(description.expected()), terminal);
    printSection(files.scriptName(), files.script().lines().toList(), terminal);
    printSection(
        "Fix", testCase.isReleaseCase() ? List.of() : files.diff().lines().toList(), terminal);
    printSection("Workarounds", details.workaroundLines(), terminal);
    printSection(
        "README.md", Stream.ofNullable(files.page()).flatMap(String::lines).toList(), terminal);
  }

  private static void printSection(String heading, List<String> lines, Terminal terminal) {
    if (!lines.isEmpty()) {
      terminal.printLine("");
      terminal.printLine(terminal.applyStyle(Style.STRONG, heading));
      terminal.printLines("  ", lines.stream().map(line -> line.replace("\t", "    ")).toList());
    }
  }
}
