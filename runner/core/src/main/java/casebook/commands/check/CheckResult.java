package casebook.commands.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import casebook.judge.Outcome;
import casebook.results.ExitStatus;
import casebook.results.Finding;
import casebook.results.Findings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The outcome of each case on a distribution. */
public record CheckResult(Findings findings) {
  /** Returns the findings by outcome, in the order of {@link Outcome}. */
  public Map<Outcome, List<Finding>> groupByOutcome() {
    return findings.cases().stream()
        .collect(
            groupingBy(finding -> requireNonNull(finding.to()).outcome(), TreeMap::new, toList()));
  }

  public boolean isEveryCaseUnsupported() {
    return groupByOutcome().keySet().equals(Set.of(Outcome.UNSUPPORTED));
  }

  /** Returns {@code OK} only if at least one case was correct, and every supported case was. */
  public ExitStatus getExitStatus() {
    return getOutcomeStatus().and(ExitStatus.ofInvalid(findings.invalid()));
  }

  private ExitStatus getOutcomeStatus() {
    Set<Outcome> outcomes = groupByOutcome().keySet();
    if (outcomes.contains(Outcome.SYMPTOM) || outcomes.contains(Outcome.OTHER)) {
      return ExitStatus.DISAGREED;
    }
    return outcomes.contains(Outcome.CORRECT) && !outcomes.contains(Outcome.COULD_NOT_RUN)
        ? ExitStatus.OK
        : ExitStatus.COULD_NOT_RUN;
  }
}
