package casebook.commands.bisect;

import casebook.judge.Outcome;
import casebook.results.ExitStatus;
import casebook.results.Results;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;

/**
 * The output of {@code bisect}.
 *
 * @param results the case and its runs
 * @param releases oldest first
 */
public record BisectResult(
    @JsonUnwrapped Results results, @JsonProperty("releases") List<ReleaseOutcome> releases) {
  public ExitStatus computeExitStatus() {
    return releases.stream().anyMatch(release -> release.outcome() == Outcome.COULD_NOT_RUN)
        ? ExitStatus.COULD_NOT_RUN
        : ExitStatus.OK;
  }
}
