package casebook.cli.output;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import casebook.cli.output.Terminal.Style;
import casebook.judge.Verdict;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.Results;
import casebook.results.RunResult;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prints verdicts: a line for each case and, where it disagrees, expected beside actual. */
public final class VerdictPrinter {
  private static final int VERDICT_WIDTH = Verdict.NOT_REPRODUCED.toString().length() + 1;
  private static final String INDENT = "    ";

  private final Terminal terminal;

  public VerdictPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(CaseResult result, List<RunResult> runs) {
    Verdict verdict = requireNonNull(result.verdict());
    String claim = verdict == Verdict.CONFIRMED ? formatReleases(result) + ", " : "";
    terminal.printLine(
        terminal.applyStyle(Style.of(verdict), Terminal.pad(verdict, VERDICT_WIDTH))
            + terminal.applyStyle(Style.STRONG, result.id())
            + "  "
            + terminal.applyStyle(
                Style.FAINT,
                claim + Terminal.formatSeconds(runs.stream().mapToLong(RunResult::millis).sum())));
    terminal.printLines(INDENT, Stream.ofNullable(result.reason()).toList());
    for (RunResult run : runs) {
      if (run.hasUnexpectedOutcome() || run.note() != null) {
        terminal.printLine(
            INDENT
                + terminal.applyStyle(Style.STRONG, run.side() + " on " + run.formatRelease())
                + ": "
                + run.outcome());
        terminal.printLines(
            INDENT + "  ",
            Stream.of(run.note(), run.reason())
                .filter(text -> text != null && !String.valueOf(result.reason()).endsWith(text))
                .toList());
        terminal.printLines(
            INDENT + "  ",
            run.hasUnexpectedOutcome() ? AnswerText.formatComparison(result, run) : List.of());
      }
    }
  }

  /** Prints each case of {@code results} that has a verdict other than confirmed. */
  public void printUnconfirmed(Results results) {
    Map<String, List<RunResult>> runsByCase = results.groupRunsByCase();
    results.cases().stream()
        .filter(result -> result.verdict() != null && result.verdict() != Verdict.CONFIRMED)
        .forEach(result -> print(result, runsByCase.getOrDefault(result.id(), List.of())));
  }

  public void printSummary(Results results) {
    Map<Verdict, Long> counts =
        results.cases().stream()
            .flatMap(result -> Stream.ofNullable(result.verdict()))
            .collect(
                groupingBy(
                    verdict -> verdict,
                    () -> new TreeMap<Verdict, Long>(Comparator.reverseOrder()),
                    counting()));
    StringJoiner text = new StringJoiner(", ");
    counts.forEach(
        (verdict, count) ->
            text.add(terminal.applyStyle(Style.of(verdict), count + " " + verdict)));
    if (!results.invalid().isEmpty()) {
      text.add(terminal.applyStyle(Style.BAD, results.invalid().size() + " invalid"));
    }
    terminal.printLine("");
    terminal.printLine(
        text
            + " ("
            + Terminal.formatCount(results.runs().size(), "run")
            + " in "
            + Terminal.formatSeconds(results.millis())
            + ")");
  }

  private static String formatReleases(CaseResult result) {
    String failingRelease = result.engine() + " " + result.failing();
    if (result.kind().equals("code")) {
      return failingRelease;
    }
    return failingRelease
        + (result.regression() ? ", right before the regression on " : ", fixed on ")
        + result.fixed();
  }
}
