package casebook.cli.output;

import static java.util.stream.Collectors.joining;

import casebook.cli.output.Terminal.Style;
import casebook.commands.bisect.BisectResult;
import casebook.commands.bisect.ReleaseOutcome;
import casebook.judge.Outcome;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.ReleaseGroups;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Prints a bisection: a line for each range of releases with one outcome. */
public final class BisectPrinter {
  private static final int RELEASE_LINE_WIDTH = 6;
  private static final int LABEL_WIDTH = 15;

  private final Terminal terminal;

  public BisectPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(BisectResult result) {
    for (CaseResult testCase : result.results().cases()) {
      terminal.printLine(
          terminal.applyStyle(Style.STRONG, testCase.id())
              + ": "
              + AnswerText.escapeControlCharacters(testCase.title()));
    }
    List<String> changes = new ArrayList<>();
    boolean symptomSeen = false;
    Outcome previousOutcome = null;
    for (List<ReleaseOutcome> range :
        ReleaseGroups.groupAdjacent(
            result.releases(), release -> Map.entry(release.releaseLine(), release.outcome()))) {
      ReleaseOutcome first = range.get(0);
      String label =
          switch (first.outcome()) {
            case SYMPTOM -> "affected";
            case CORRECT -> symptomSeen ? "fixed" : "not affected";
            default -> first.outcome().toString();
          };
      symptomSeen |= first.outcome() == Outcome.SYMPTOM;
      if (first.outcome() != Outcome.COULD_NOT_RUN && first.outcome() != previousOutcome) {
        changes.add(first.version() + " " + label);
        previousOutcome = first.outcome();
      }
      printRange(range, label);
    }
    long inferredCount = result.releases().stream().filter(ReleaseOutcome::inferred).count();
    terminal.printLine("");
    terminal.printLine("Changes: " + String.join(", ", changes) + ".");
    terminal.printLine(
        "Ran %s and inferred %s, each from two on its line that agree."
            .formatted(
                Terminal.formatCount(result.releases().size() - inferredCount, "release"),
                inferredCount));
  }

  private void printRange(List<ReleaseOutcome> range, String label) {
    ReleaseOutcome first = range.get(0);
    String inferredVersions = formatVersions(range, /* inferred= */ true);
    terminal.printLine(
        "  "
            + Terminal.pad(first.releaseLine(), RELEASE_LINE_WIDTH)
            + terminal.applyStyle(Style.of(first.outcome()), Terminal.pad(label, LABEL_WIDTH))
            + "ran "
            + formatVersions(range, /* inferred= */ false)
            + terminal.applyStyle(
                Style.FAINT,
                (inferredVersions.isEmpty() ? "" : "; inferred " + inferredVersions)
                    + (first.detail().isEmpty() ? "" : "; " + first.detail())));
  }

  private static String formatVersions(List<ReleaseOutcome> releases, boolean inferred) {
    return releases.stream()
        .filter(release -> release.inferred() == inferred)
        .map(ReleaseOutcome::version)
        .collect(joining(" "));
  }
}
