package casebook.cli.output;

import static java.util.stream.Collectors.joining;

import casebook.cli.output.Terminal.Style;
import casebook.judge.Outcome;
import casebook.model.Severity;
import casebook.model.Side;
import casebook.results.Advice;
import casebook.results.CaseResult;
import casebook.results.Change;
import casebook.results.Finding;
import casebook.results.Findings;
import casebook.results.ReleaseRecord;
import casebook.results.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Prints the answer of {@code diff} or {@code check}. */
public final class FindingsPrinter {
  private static final String INDENT = "      ";

  private final Terminal terminal;

  public FindingsPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void printHeading(String title, Findings findings) {
    terminal.printLine(terminal.applyStyle(Style.STRONG, title));
    terminal.printProperties(findings.facts());
  }

  public void printSection(Style style, String title, List<Finding> findings) {
    if (!findings.isEmpty()) {
      terminal.printLine("");
      terminal.printLine(terminal.applyStyle(style, title + " (" + findings.size() + ")"));
      findings.forEach(this::printFinding);
    }
  }

  /** Prints the cases that were rejected before their runs started, grouped by reason. */
  public void printUnsupported(List<RunResult> runs) {
    Map<String, List<String>> caseIdsByReason = new TreeMap<>();
    for (RunResult run : runs) {
      if (run.outcome() == Outcome.UNSUPPORTED
          && run.role() == Side.Role.FAILING
          && run.reason() != null) {
        caseIdsByReason
            .computeIfAbsent(run.reason(), unused -> new ArrayList<>())
            .add(run.caseId());
      }
    }
    caseIdsByReason.forEach(
        (reason, cases) -> {
          terminal.printLine("");
          terminal.printLine(
              terminal.applyStyle(Style.DOUBTFUL, reason + " (" + cases.size() + ")"));
          terminal.printLines("  ", cases);
        });
  }

  public void printSummary(List<String> counts) {
    terminal.printLine("");
    terminal.printLine(String.join(", ", counts) + ".");
    terminal.printLine(
        terminal.applyStyle(
            Style.FAINT,
            "This counts only Casebook's cases; a release has other bugs too. `casebook show ID` tells more."));
  }

  /** Returns the severity's label, padded to {@code width}, and highlighted for data loss. */
  public static String paintSeverity(Severity severity, int width, Terminal terminal) {
    return terminal.applyStyle(
        severity == Severity.DATA_LOSS ? Style.BAD : Style.FAINT,
        Terminal.pad(severity.getLabel(), width));
  }

  private void printFinding(Finding finding) {
    CaseResult testCase = finding.testCase();
    terminal.printLine(
        "  "
            + terminal.applyStyle(Style.STRONG, testCase.id())
            + "  "
            + paintSeverity(testCase.severity(), 0, terminal)
            + terminal.applyStyle(
                Style.FAINT,
                testCase.upstream().stream().map(ticket -> ", " + ticket).collect(joining())));
    ReleaseRecord.Cell from = finding.from();
    ReleaseRecord.Cell to = finding.to();
    boolean targetAffected = to != null && to.outcome() == Outcome.SYMPTOM;
    List<String> lines = new ArrayList<>(List.of(testCase.title()));
    if (!finding.requiredSettings().isEmpty()) {
      lines.add(
          (targetAffected && finding.change() == Change.FIXED
                  ? "remains on the target, but only with "
                  : "only with ")
              + Advice.formatSettings(finding.requiredSettings()));
    }
    if (finding.change() == Change.BROUGHT_IN
        && from != null
        && from.outcome() != Outcome.CORRECT) {
      Map<String, String> defaults = new TreeMap<>(testCase.conf());
      defaults.keySet().removeAll(finding.requiredSettings().keySet());
      lines.add("needs " + Advice.formatSettings(defaults) + ", which the target has by default");
    }
    if (finding.change() == Change.BEHAVES_DIFFERENTLY || finding.change() == Change.UNMEASURED) {
      lines.addAll(List.of("before: " + formatCell(from), "after:  " + formatCell(to)));
    } else if (to != null && !to.detail().isEmpty()) {
      lines.add(to.detail());
    }
    if (targetAffected && !finding.laterFixes().isEmpty()) {
      lines.add("first fixed in " + String.join(", ", finding.laterFixes()));
    }
    finding.workarounds().forEach(workaround -> lines.addAll(formatWorkaround(workaround)));
    terminal.printLines(INDENT, lines);
  }

  private static List<String> formatWorkaround(Finding.Workaround workaround) {
    if (workaround.outcome() == Outcome.CORRECT) {
      return Advice.formatWorkaround("workaround " + workaround.advice(), workaround.rewrite());
    }
    String conclusion =
        workaround.outcome().hasRun() ? " does not help here (" : " was not measured (";
    return List.of("workaround " + workaround.name() + conclusion + workaround.outcome() + ")");
  }

  private static String formatCell(ReleaseRecord.@Nullable Cell cell) {
    return cell == null
        ? "not measured"
        : cell.outcome() + (cell.detail().isEmpty() ? "" : ", " + cell.detail());
  }
}
