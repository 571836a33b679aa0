package casebook.cli.output;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import casebook.cli.output.Terminal.Style;
import casebook.commands.match.LogMatchResult;
import casebook.commands.match.LogMatchResult.Entry;
import casebook.commands.match.MissingEvidence;
import casebook.model.Cause;
import casebook.results.Advice;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import java.util.LinkedHashMap;
import java.util.Map;

/** Prints the result of {@code match}. */
public final class MatchPrinter {
  private static final int MAX_EXCEPTION_LENGTH = 160;
  private static final String WORKAROUND_INDENT = " ".repeat("  workaround  ".length());

  private final Terminal terminal;

  public MatchPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(LogMatchResult result) {
    result.cases().forEach(this::printEntry);
    if (result.cases().isEmpty()) {
      terminal.printLine(
          result.traceCount() == 0
              ? "No known case is identified: the log holds no Java stack trace."
              : "No known case matches the "
                  + Terminal.formatCount(result.traceCount(), "stack trace")
                  + " in the log.");
    }
    if (!result.candidates().isEmpty()) {
      terminal.printLine(
          terminal.applyStyle(
              Style.DOUBTFUL,
              "Candidates, which the log resembles but does not identify ("
                  + result.candidates().size()
                  + "):"));
      terminal.printLine("");
      result.candidates().forEach(this::printEntry);
    }
    for (LogMatchResult.RuledOutCase ruledOut : result.ruledOut()) {
      terminal.printLine(
          "Ruled out: %s does not occur on %s, which the log names."
              .formatted(ruledOut.id(), String.join(", ", ruledOut.logReleases())));
    }
    if (!result.cases().isEmpty()) {
      terminal.printLine(
          terminal.applyStyle(Style.FAINT, "`casebook show ID` has the cause and the reproducer."));
    } else if (result.traceCount() == 0 && result.candidates().isEmpty()) {
      result.traceAdvice().forEach(advice -> terminal.printLine(advice + "."));
    }
  }

  private void printEntry(Entry entry) {
    CaseResult testCase = entry.testCase();
    terminal.printLine(
        terminal.applyStyle(Style.STRONG, testCase.id())
            + ": "
            + AnswerText.escapeControlCharacters(testCase.title()));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("file", requireNonNullElse(entry.file(), ""));
    properties.put("line " + entry.line(), formatException(entry.exception()));
    properties.put("at", String.join(", ", entry.exception().frames()));
    properties.put(
        "evidence",
        entry.evidence()
            + (entry.occurrences() > 1 ? " (" + entry.occurrences() + " times in the log)" : ""));
    if (entry.missingEvidence().isEmpty()) {
      properties.put("trigger", requireNonNullElse(entry.trigger(), ""));
    }
    properties.put("release", String.join(", ", entry.logReleases()));
    properties.put(
        "uncertain",
        entry.missingEvidence().stream().map(MissingEvidence::reason).collect(joining("; ")));
    properties.put("same as", String.join(", ", entry.alike()));
    properties.put(
        "to settle",
        entry.missingEvidence().stream()
            .map(MissingEvidence::nextStep)
            .distinct()
            .collect(joining("; ")));
    properties.put("upstream", String.join(", ", testCase.upstream()));
    properties.put("only with", Advice.formatSettings(testCase.conf()));
    if (testCase.kind().equals("code")) {
      properties.put(
          "fix",
          "in the calling code, not in a release; `casebook show "
              + testCase.id()
              + "` has the diff");
    } else {
      properties.put("affected", testCase.engine() + " " + entry.affectedReleases());
      properties.put(
          "fixed",
          entry.fixedReleases().isEmpty()
              ? "in no measured release"
              : testCase.engine() + " " + entry.fixedReleases());
      if (!entry.unmeasuredReleases().isEmpty()) {
        properties.put("unknown", "not measured on " + entry.unmeasuredReleases());
      }
    }
    properties.put("workaround", entry.workaroundLines().stream().findFirst().orElse(""));
    terminal.printProperties(properties);
    terminal.printLines(WORKAROUND_INDENT, entry.workaroundLines().stream().skip(1).toList());
    terminal.printLine("");
  }

  private static String formatException(Cause exception) {
    String text =
        exception.className().isEmpty()
            ? exception.message()
            : exception.getSummary().substring(exception.className().lastIndexOf('.') + 1);
    return AnswerText.truncate(text, MAX_EXCEPTION_LENGTH);
  }
}
